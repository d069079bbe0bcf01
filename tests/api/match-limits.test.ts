/** The limits on a match's entries and on streams. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { seal } from '../../src/matches/entry.js';
import {
  ENTRIES_FOR_RULINGS,
  MOST_ENTRIES,
  STALL_MS,
  STREAMS_PER_CREDENTIAL,
  STREAMS_PER_REPLICA,
} from '../../src/matches/limits.js';
import { useReplica } from '../support/replica.js';
import { CONCEDE, openMatch, READY, seqsOf, upTo } from '../support/served-match.js';
import { ENTRIES, eventually, openSocket, openStream, subscribe } from '../support/streams.js';

const replica = useReplica();

/** Fills a log up to `last` with entries that leave the game as it is. */
async function paddedMatch(last, reason = 'Padding.') {
  const match = await openMatch(replica.admin);
  const draft = { by: { kind: 'commissioner', side: null }, action: { type: 'release', reason }, events: [] };
  let before = match.created;
  const rows = upTo(last, 2).map((seq) => {
    before = seal(draft, before);
    return { matchId: match.id, seq, entry: JSON.stringify(before), hash: before.hash };
  });
  await replica.service.db.insertInto('matchEntries').values(rows).execute();
  return match;
}

describe('a log at its limit', () => {
  const full = (limit) => ({ status: 422, code: 'limit-reached', detail: expect.stringContaining(`${limit} entries`) });

  test("takes no more of a coach's actions but a concession, and takes rulings", async () => {
    const match = await paddedMatch(MOST_ENTRIES - 1);
    expect((await match.home.post(match.actions, READY)).seq).toBe(MOST_ENTRIES);
    const next = { ...READY, expectedSeq: MOST_ENTRIES };
    expect(await match.away.refused.post(match.actions, next)).toMatchObject(full(MOST_ENTRIES));
    expect((await match.away.get(match.path)).decision).toMatchObject({ side: 'away', kind: 'ready' });
    await replica.admin.post(`${match.path}/rulings`, { type: 'rewind', seq: 1, reason: 'A slip.' });
    expect(await match.away.post(match.actions, CONCEDE)).toMatchObject({ seq: MOST_ENTRIES + 2, status: 'finished' });
  });

  test('for rulings too can still be ended', async () => {
    const limit = MOST_ENTRIES + ENTRIES_FOR_RULINGS;
    const match = await paddedMatch(limit);
    expect(await replica.admin.refused.post(`${match.path}/seats/home/token`)).toMatchObject(full(limit));
    const ruled = await replica.admin.post(`${match.path}/rulings`, { type: 'void', reason: 'Enough.' });
    expect(ruled).toMatchObject({ seq: limit + 1, status: 'finished' });
  });
});

test.each([
  ['a credential', STREAMS_PER_CREDENTIAL, (match) => `${match.id}.home.0`],
  ['a replica', STREAMS_PER_REPLICA, (_, index) => `somebody ${index}`],
])('%s has only so many streams and subscriptions at once', async (_, limit, holder) => {
  const { streams } = replica.service;
  await eventually(() => expect(streams.count).toBe(0));
  const match = await openMatch(replica.admin);
  const places = upTo(limit - 1).map((index) => streams.open({ id: holder(match, index) }));
  onTestFinished(() => places.forEach((close) => void close()));
  const last = await openStream(match.home, `${match.path}/stream`);

  const refusal = await match.home.refused.get(`${match.path}/stream`);
  expect(refusal).toMatchObject({
    status: 429,
    code: 'rate-limited',
    detail: expect.stringContaining(`${limit} open`),
  });
  const socket = openSocket(replica.url, { connectionParams: match.home.credential });
  const [error] = await subscribe(socket, ENTRIES, { id: match.id }).ended;
  expect(error.extensions.code).toBe('rate-limited');

  last.leave();
  await eventually(() => expect(streams.count).toBe(limit - 1));
  expect(seqsOf(await (await openStream(match.home, `${match.path}/stream`)).take(1))).toEqual([1]);
});

describe('a reader that stops reading', () => {
  function overHttp({ path, spectator }) {
    const socket = connect(Number(new URL(replica.url).port), '127.0.0.1').pause();
    socket.write(`GET ${path}/stream HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer ${spectator.token}\r\n\r\n`);
    return socket;
  }

  async function overWebSocket({ id, spectator }) {
    const socket = new WebSocket(`${replica.url}/graphql`, 'graphql-transport-ws', { headers: spectator.credential });
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'connection_init' }));
    await once(socket, 'message');
    const query = `subscription { entries(matchId: "${id}") { action { ... on ReleaseAction { reason } } } }`;
    socket.send(JSON.stringify({ type: 'subscribe', id: '1', payload: { query } }));
    socket.pause();
    return socket;
  }

  test.each([
    ['a stream', overHttp],
    ['a subscription', overWebSocket],
  ])('%s is dropped, and one that has nothing to read is not', async (_, open) => {
    const { streams } = replica.service;
    await eventually(() => expect(streams.count).toBe(0));
    // More than the sockets' buffers hold.
    const match = await paddedMatch(25, 'x'.repeat(1_000_000));
    const { setTimeout: after } = globalThis;
    const spy = vi.spyOn(globalThis, 'setTimeout');
    spy.mockImplementation((run, ms, ...more) => after(run, ms === STALL_MS ? 500 : ms, ...more));
    onTestFinished(() => spy.mockRestore());
    const idle = await openStream(match.home, `${match.path}/stream?after=25`);

    const socket = await open(match);
    socket.on('error', () => {});
    await eventually(() => expect(streams.count).toBe(2));
    await eventually(() => expect(streams.count).toBe(1));
    const closed = new Promise((resolve) => socket.once('close', resolve));
    socket.resume();
    await closed;
    await match.home.post(match.actions, READY);
    expect(seqsOf(await idle.take(1))).toEqual([26]);
  });
});
