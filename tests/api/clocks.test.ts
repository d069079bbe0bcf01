import { describe, expect, onTestFinished, test } from 'vitest';
import { verifyExport } from '../../src/matches/proof/verify.js';
import { pointersOf } from '../support/client.js';
import { newDatabase, onPostgres } from '../support/databases.js';
import { exportAs, forged, rule, UNEVEN } from '../support/exports.js';
import { askTwin } from '../support/graphql-twins.js';
import { startReplica, useReplica } from '../support/replica.js';
import { asks, CONCEDE, matchAt, openMatch, READY, seeded, TEAMS } from '../support/served-match.js';
import { eventually, openStream } from '../support/streams.js';
import { stopTime } from '../support/time.js';

const replica = useReplica();
const PER_TURN = { clock: { per: 'turn' } };
const BY_POST = { clock: { per: 'decision', hours: 24 } };
const HOUR = 3600;

async function timed(terms, admin = replica.admin) {
  const time = stopTime();
  const match = await openMatch(admin, { ...seeded('clock'), ...terms });
  return { time, match, clock: async () => (await match.spectator.get(match.path)).clock };
}

test('a match has no clock unless it is made with one, and everyone sees the deadline', async () => {
  const { time, match, clock } = await timed(PER_TURN);
  expect((await openMatch(replica.admin)).created.clock).toBeNull();
  const secondsLeft = { home: 240, away: 240 };
  expect(await clock()).toEqual({ per: 'turn', seconds: 240, deadline: time.in(240), paused: false, secondsLeft });
  const input = { ...TEAMS, clock: { per: 'DECISION', hours: 2 } };
  expect((await askTwin(replica.admin, 'createMatch', { input })).clock.deadline).toBe(time.in(2 * HOUR));
  expect((await match.home.post(match.actions, CONCEDE)).clock.deadline).toBeNull();
});

test.each([
  [{ per: 'decision' }, '/clock/hours'],
  [{ per: 'turn', seconds: 60, hours: 1 }, '/clock'],
  [{ per: 'turn', seconds: 0 }, '/clock/seconds'],
  [{ per: 'half' }, '/clock/per'],
])('the clock %j is refused', async (clock, pointer) => {
  expect(pointersOf(await replica.admin.refused.post('/v1/matches', { ...TEAMS, clock }))).toEqual([pointer]);
});

test('an action is in time until the deadline, and then loses to the default', async () => {
  const { time, match } = await timed(BY_POST);
  time.pass(24 * HOUR - 1);
  await match.home.post(match.actions, READY);
  time.pass(24 * HOUR);
  const late = await match.away.refused.post(match.actions, { expectedSeq: 2, action: { type: 'ready', nonce: 'x' } });
  expect(late).toMatchObject({ code: 'stale-seq', seq: 3 });
  const { by, action, events } = (await match.log()).at(-1);
  expect([by, action, events[0].type]).toEqual([{ kind: 'clock', side: 'away' }, { type: 'ready' }, 'time-expired']);
});

test('a bot has no deadline', async () => {
  const { time, match, clock } = await timed({ ...PER_TURN, home: { ...TEAMS.home, bot: 'random' } });
  expect(match.created.clock.deadline).toBeNull();
  const deadline = time.in(240);
  await eventually(async () => expect((await clock()).deadline).not.toBeNull());
  expect(Date.parse((await clock()).deadline)).toBeGreaterThanOrEqual(Date.parse(deadline));
});

test('neither a standing answer nor an undo buys time', async () => {
  const { time, match, clock } = await timed(BY_POST);
  const { seat } = await match.playUntil(asks('turn'));
  const { deadline } = await clock();
  time.pass(HOUR);
  await match[seat].post(match.actions, { action: { type: 'standing-answer', topic: 'follow-up', reply: 'never' } });
  await match.step(({ decision }) => decision.options[0].action);
  expect((await clock()).deadline).toBe(time.in(24 * HOUR));
  time.pass(HOUR);
  expect((await match.step(() => ({ type: 'undo' }))).clock.deadline).toBe(deadline);
});

describe('a commissioner', () => {
  test('pauses and resumes the clock, and the time between is free', async () => {
    const { time, match } = await timed(PER_TURN);
    time.pass(100);
    const paused = await rule(replica.admin, match, { type: 'pause', reason: 'A fire alarm.' });
    expect(paused.clock).toMatchObject({ paused: true, deadline: null, secondsLeft: { home: 140, away: 240 } });
    expect(paused.entry.events[0].text).toBe('The commissioner pauses the clock: A fire alarm.');
    time.pass(HOUR);
    const input = { resume: { reason: 'All clear.' } };
    const resumed = await askTwin(replica.admin, 'makeRuling', { matchId: match.id, input });
    expect(resumed).toMatchObject({ seq: 3, clock: { paused: false, deadline: time.in(140) } });
  });

  test('adds time, which leaves the decision open and is kept until it is used', async () => {
    const { time, match } = await timed(BY_POST);
    const added = await rule(replica.admin, match, { type: 'add-time', side: 'home', seconds: HOUR });
    expect(added.clock.deadline).toBe(time.in(25 * HOUR));
    await rule(replica.admin, match, { type: 'add-time', side: 'away', seconds: 2 * HOUR });
    time.pass(24.5 * HOUR);
    expect((await match.home.post(match.actions, READY)).clock.deadline).toBe(time.in(26 * HOUR));
  });

  test('holds the clock with a rewind, until the release', async () => {
    const { time, match, clock } = await timed(PER_TURN);
    time.pass(240);
    await rule(replica.admin, match, { type: 'rewind', seq: 1 });
    time.pass(HOUR);
    expect(await clock()).toMatchObject({ paused: true, deadline: null });
    const refusal = await rule(replica.admin.refused, match, { type: 'resume' });
    expect(refusal.detail).toContain('`release`');
    const released = await rule(replica.admin, match, { type: 'release' });
    expect(released).toMatchObject({ decision: { side: 'home' }, clock: { deadline: time.in(240) } });
  });

  test('is refused where there is no clock to rule on, and a coach always is', async () => {
    const { match } = await timed(PER_TURN);
    const codeOf = async (client, at, type) => (await rule(client.refused, at, { type })).code;
    expect(await codeOf(match.home, match, 'pause')).toBe('missing-scope');
    expect(await codeOf(replica.admin, await openMatch(replica.admin), 'pause')).toBe('illegal-ruling');
    expect(await codeOf(replica.admin, match, 'resume')).toBe('illegal-ruling');
    await rule(replica.admin, match, { type: 'pause' });
    expect(await codeOf(replica.admin, match, 'pause')).toBe('illegal-ruling');
    await match.home.post(match.actions, CONCEDE);
    expect(await codeOf(replica.admin, match, 'resume')).toBe('illegal-ruling');
  });
});

test('DM-13: the deadlines are the same whichever play a side holds', async () => {
  const time = stopTime();
  const twins = [];
  for (const play of ['spike', 'low-blow']) {
    const options = { specialPlays: { cost: 'free' } };
    const match = await openMatch(replica.admin, { ...seeded('twins'), ...PER_TURN, options });
    await match.playUntil(asks('pick-play'));
    await match.step(() => ({ type: 'pick-play', plays: [play] }));
    twins.push(match);
  }
  for (let round = 0; round < 12; round++) {
    time.pass(240);
    const [one, two] = await Promise.all(twins.map(({ away, path }) => away.get(path)));
    expect([two.seq, two.clock, two.decision, two.canUndo]).toEqual([one.seq, one.clock, one.decision, one.canUndo]);
    expect(one.clock.deadline).toBe(time.in(240));
  }
});

test('an export holds the clock to its deadlines and its defaults', async () => {
  const options = { turnsPerHalf: 1, specialPlays: { cost: 'free' } };
  const { time, match, clock } = await timed({ ...UNEVEN, ...PER_TURN, options });
  await rule(replica.admin, match, { type: 'add-time', side: 'home', seconds: 60 });
  let live = null;
  while ((await clock()).deadline) {
    live = await exportAs(match.spectator, match);
    time.pass(300);
  }
  const file = await exportAs(replica.admin, match);
  expect([live, file].flatMap((each) => verifyExport(each).problems)).toEqual([]);

  const complaint = (change) => verifyExport(forged(file, ({ entries }) => change(entries))).problems.at(0)?.detail;
  expect(complaint((entries) => Object.assign(entries[2], { at: entries[1].at }))).toContain('before any deadline');
  expect(complaint((entries) => Object.assign(entries[2].by, { kind: 'coach' }))).toContain('after the deadline');
  expect(complaint((entries) => Object.assign(entries[2].action, { nonce: '' }))).toContain('other than the default');
});

describe('with nobody asking after the match', () => {
  async function replicaOn(database) {
    const started = await startReplica(database);
    onTestFinished(started.stop);
    return started;
  }
  const timeOuts = ({ service }) =>
    service.db.selectFrom('matchEntries').select('entry').where('seq', '>', 1).execute();

  test('a replica that starts after the deadline plays one default, and counts the next from then', async () => {
    const database = await newDatabase();
    const first = await startReplica(database);
    const { time, match } = await timed(BY_POST, first.admin);
    await first.stop();
    time.pass(100 * HOUR);

    const second = await replicaOn(database);
    await eventually(async () => expect(await timeOuts(second)).toHaveLength(1));
    const there = matchAt(second.admin, match.created);
    const [, { at, by }] = await there.log();
    expect(by).toEqual({ kind: 'clock', side: 'home' });
    expect(Date.parse((await there.deciding()).clock.deadline) - Date.parse(at)).toBe(24 * HOUR * 1000);
  });

  test.runIf(onPostgres)('several replicas play each default once', async () => {
    const database = await newDatabase();
    const replicas = [await replicaOn(database), await replicaOn(database)];
    const { time, match } = await timed(BY_POST, replicas[0].admin);
    const seats = replicas.map(({ admin }) => matchAt(admin, match.created).home);
    const stream = await openStream(seats[1], `${match.path}/stream`);
    await stream.take(1);

    time.pass(24 * HOUR);
    expect(await stream.take(1)).toMatchObject([{ seq: 2, by: { kind: 'clock', side: 'home' } }]);
    time.pass(24 * HOUR);
    const views = await Promise.all([...seats, ...seats].map((seat) => seat.get(match.path)));
    expect(views.map(({ seq }) => seq)).toEqual([3, 3, 3, 3]);
    expect(await timeOuts(replicas[0])).toHaveLength(2);
  });
});
