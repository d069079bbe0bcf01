/** Group commit and snapshots. */
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PATIENCE_MS } from '../../src/matches/follow.js';
import { MatchBook } from '../../src/matches/match-book.js';
import { BUSIEST, MatchCache } from '../../src/matches/match-cache.js';
import { ENTRIES_PER_SNAPSHOT } from '../../src/matches/snapshot.js';
import { play } from '../../src/matches/submit.js';
import { tableOf } from '../../src/matches/table.js';
import { viewOf } from '../../src/matches/views.js';
import { Batcher } from '../../src/store/batcher.js';
import { Wakeups } from '../../src/store/wakeups.js';
import { useReplica } from '../support/replica.js';
import { asks, brawler, openMatch, seeded, seqsOf, upTo } from '../support/served-match.js';
import { openStream } from '../support/streams.js';

const replica = useReplica();
const run = async (statement) => (await sql.raw(statement).execute(replica.service.db)).rows;
const coldBook = () => new MatchBook(replica.service.db, replica.service.wakeups, 0);
const playing = (side, action) => ({ draft: (match) => play(match, { kind: 'coach', side }, action) });
const ready = (id) => replica.service.book.write(id, playing('home', { type: 'ready' }));
const openMatches = (count) => Promise.all(upTo(count).map(() => openMatch(replica.admin)));

describe('actions that come together', () => {
  test('share one commit, and each gets its own entry', async () => {
    const matches = await openMatches(5);
    const written = await Promise.all(matches.map(({ id }) => ready(id)));
    for (const [index, match] of matches.entries()) expect((await match.log())[1].hash).toBe(written[index].entry.hash);
    expect(await run('SELECT DISTINCT xmin::text FROM match_entries WHERE seq = 2')).toHaveLength(1);
  });

  test('let only one of two that are alike land, though their hashes are the same', async () => {
    const [match] = await openMatches(1);
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const outcomes = await Promise.allSettled([ready(match.id), ready(match.id)]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
    expect(seqsOf(await match.log())).toEqual([1, 2]);
  });

  test('do not fail with one that the database refuses', async () => {
    const matches = await openMatches(3);
    await run(`ALTER TABLE match_entries ADD CONSTRAINT trap CHECK (match_id <> '${matches[1].id}') NOT VALID`);
    const outcomes = await Promise.allSettled(matches.map(({ id }) => ready(id)));
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await Promise.all(matches.map(async ({ log }) => (await log()).length))).toEqual([2, 1, 2]);
  });
});

test('batches that never return hold up no later call', async () => {
  const started = [];
  const batcher = new Batcher((items) => {
    started.push(items);
    return items[0] === 'stuck' ? new Promise(() => {}) : Promise.resolve(items);
  });
  for (const count of upTo(3)) {
    void batcher.add('stuck');
    await vi.waitUntil(() => started.length === count);
  }
  expect(await Promise.all([batcher.add('a'), batcher.add('b')])).toEqual(['a', 'b']);
  expect(started.at(-1)).toEqual(['a', 'b']);
});

test('while a batch is under way, a few calls wait for it, and 32 do not', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const started = [];
  const batcher = new Batcher((items) => new Promise((resolve) => started.push({ items, end: () => resolve(items) })));
  async function sizesAfter(calls) {
    for (const item of upTo(calls)) void batcher.add(item);
    for (const _ of upTo(3)) await new Promise(setImmediate);
    return started.map(({ items }) => items.length);
  }
  expect(await sizesAfter(1)).toEqual([1]);
  expect(await sizesAfter(3)).toEqual([1]);
  started[0].end();
  expect(await sizesAfter(0)).toEqual([1, 3]);
  expect(await sizesAfter(31)).toEqual([1, 3]);
  expect(await sizesAfter(1)).toEqual([1, 3, 32]);
});

test('a view stays as it was when the next action is played and not stored', async () => {
  const served = await openMatch(replica.admin);
  await served.playUntil(asks('turn'));
  const match = await replica.service.book.latest(served.id);
  const view = viewOf(match, 'home');
  const before = JSON.stringify(view);
  play(match, { kind: 'coach', side: tableOf(match).question.side }, { type: 'end-turn' });
  expect([JSON.stringify(view), JSON.stringify(viewOf(match, 'home'))]).toEqual([before, before]);
});

test('a stream finds an entry whose notice was lost at its next heartbeat', async () => {
  const match = await openMatch(replica.admin);
  const { setTimeout: after } = globalThis;
  const spy = vi.spyOn(globalThis, 'setTimeout');
  spy.mockImplementation((run, ms, ...more) => after(run, ms === PATIENCE_MS ? 20 : ms, ...more));
  onTestFinished(() => spy.mockRestore());
  const stream = await openStream(match.home, `${match.path}/stream`);
  await stream.take(1);
  await new MatchBook(replica.service.db, new Wakeups(null), 0).write(match.id, playing('home', { type: 'ready' }));
  expect(seqsOf(await stream.take(1))).toEqual([2]);
});

test('the cache gives back what it has packed, and forgets the oldest', async () => {
  const match = await replica.service.book.latest((await openMatch(replica.admin)).id);
  const cache = new MatchCache(BUSIEST + 2);
  for (const id of upTo(BUSIEST + 3)) cache.offer({ ...match, id: `${id}`, seq: 5 });
  cache.offer({ ...match, id: '2', seq: 4 });
  cache.delete('3');
  expect(['1', '2', '3'].map((id) => cache.get(id))).toEqual([undefined, { ...match, id: '2', seq: 5 }, undefined]);
});

describe('a snapshot', () => {
  test('and the entries after it add up to what the whole log does', async () => {
    const match = await openMatch(replica.admin, { ...seeded('snapshots'), clock: { per: 'turn', seconds: 600 } });
    const book = coldBook();
    for (const _ of upTo(5 * ENTRIES_PER_SNAPSHOT)) {
      await match.step(brawler);
      expect(await book.latest(match.id)).toEqual(await book.asOf(match.id));
    }
  });

  test.each([
    ['is used', 'seq = seq', 77],
    ['of another release is ignored', "made_by = 'another'", 0],
    ['of an entry that the log does not have is ignored', "hash = 'another'", 0],
  ])('%s', async (_, change, epoch) => {
    const match = await openMatch(replica.admin);
    await match.playUntil(({ seq }) => seq > ENTRIES_PER_SNAPSHOT);
    const marked = `replace(snapshot, '"epoch":0', '"epoch":77')`;
    await run(`UPDATE match_snapshots SET snapshot = ${marked}, ${change} WHERE match_id = '${match.id}'`);
    expect(await coldBook().latest(match.id)).toMatchObject({ seq: ENTRIES_PER_SNAPSHOT + 1, epoch });
  });
});
