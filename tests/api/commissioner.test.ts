import { describe, expect, test } from 'vitest';
import { verifyExport } from '../../src/matches/proof/verify.js';
import { restartOf } from '../../src/matches/table.js';
import { withKey } from '../support/client.js';
import { exportAs, forged, playToMidStep, rule } from '../support/exports.js';
import { FACES } from '../support/faces.js';
import { withoutNulls } from '../support/graphql-twins.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import { asks, brawler, CONCEDE, openMatch, READY, rollsOf, seeded, TEAMS } from '../support/served-match.js';
import { eventually } from '../support/streams.js';

const replica = useReplica();
const reason = 'The move was <sent> by "mistake".';
const BOT_AWAY = { away: { ...TEAMS.away, bot: 'random' } };

const problemsOf = async (match, client = replica.admin) =>
  (await replica.admin.post('/v1/verify', await exportAs(client, match))).problems;
const seqOf = async (match) => (await match.spectator.get(match.path)).seq;

describe.each(Object.entries(FACES))('over %s', (_, face) => {
  const ruling = (match, wanted) => face.rule(replica.admin, match, { reason, ...wanted });

  test('a rewind reopens a decision in a new entry that both coaches see, and erases nothing', async () => {
    const match = await openMatch(replica.admin, seeded('rewound'));
    const then = await playToMidStep(match);
    const watched = withoutNulls(await match.spectator.get(match.path));
    const late = await match.playUntil((view) => view.seq >= then.seq + 6, brawler);
    const log = await match.log();

    const ruled = await ruling(match, { type: 'rewind', seq: then.seq });
    expect(ruled).toMatchObject({ seq: late.seq + 1, paused: true, entry: { by: { kind: 'commissioner' } } });
    expect([ruled.state, ruled.decision]).toEqual([watched.state, watched.decision]);
    const now = await match.deciding();
    expect([now.state, now.decision]).toEqual([then.state, then.decision]);
    expect((await match.log()).slice(0, -1)).toEqual(log);
    for (const coach of [match.home, match.away]) {
      const [entry] = (await coach.get(`${match.path}/log?after=${late.seq}`)).items;
      expect(entry.action).toEqual({ type: 'rewind', seq: then.seq, reason });
      expect(entry.events[0].text).toContain(reason);
    }

    const stale = await match[now.seat].refused.post(match.actions, {
      expectedSeq: then.seq,
      action: then.decision.default,
    });
    expect(stale.code).toBe('stale-seq');
    await match.step();
    for (const client of [match.home, match.away, match.spectator]) expect(await problemsOf(match, client)).toEqual([]);
  });

  test('a rewind holds a bot until its release', async () => {
    const match = await openMatch(replica.admin, BOT_AWAY);
    await match.home.post(match.actions, READY);
    await eventually(async () => expect(await seqOf(match)).toBe(3));
    expect(await ruling(match, { type: 'rewind', seq: 2 })).toMatchObject({ seq: 4, decision: { side: 'away' } });

    // Bots take the matches that are due in turn, so one that answers a later call has passed this match over.
    const other = await openMatch(replica.admin, BOT_AWAY);
    await other.home.post(other.actions, READY);
    await eventually(async () => expect(await seqOf(other)).toBe(3));
    expect(await match.home.get(match.path)).toMatchObject({ seq: 4, paused: true });

    expect(await ruling(match, { type: 'release' })).toMatchObject({ seq: 5, paused: false });
    await eventually(async () => expect((await match.log())[5]?.by).toEqual({ kind: 'bot', side: 'away' }));
  });

  test('an award ends a live match and reveals its dice; later rulings replace the result', async () => {
    const match = await openMatch(replica.admin);
    await match.playUntil(asks('turn'));
    const awarded = await ruling(match, { type: 'award', outcome: 'away' });
    expect(awarded).toMatchObject({ status: 'finished', dice: { secret: expect.any(String) } });
    expect(awarded.result).toEqual({ winner: 'away', kind: 'awarded', score: { home: 0, away: 0 } });
    expect((await match.home.refused.post(match.actions, CONCEDE)).code).toBe('match-finished');

    const score = { home: 2, away: 2 };
    const drawn = await ruling(match, { type: 'award', outcome: 'draw', score });
    expect(drawn.result).toEqual({ kind: 'awarded', score });
    expect((await ruling(match, { type: 'void' })).result).toEqual({ kind: 'void', score: { home: 0, away: 0 } });

    const listed = (await replica.admin.get('/v1/matches')).items.find(({ id }) => id === match.id);
    expect(listed.result).toMatchObject({ kind: 'void', winner: null });
    expect((await match.away.get(`${match.path}?at=${awarded.seq}`)).result).toEqual(awarded.result);
    expect(await problemsOf(match)).toEqual([]);
  });

  test('a void ends a paused match with no winner', async () => {
    const match = await openMatch(replica.admin);
    await match.step();
    await ruling(match, { type: 'rewind', seq: 1 });
    const voided = await ruling(match, { type: 'void' });
    expect(voided).toMatchObject({ status: 'finished', paused: false, entry: { action: { type: 'void', reason } } });
    expect(voided.result).toEqual({ kind: 'void', score: { home: 0, away: 0 } });
  });

  test('a ruling that cannot stand is refused with its cause, and changes nothing', async () => {
    const organiser = await newOrganiser(replica, ['read', 'play']);
    const theirs = await openMatch(organiser);
    const [live, over] = [await openMatch(replica.admin), await openMatch(replica.admin)];
    await live.step();
    await over.home.post(over.actions, CONCEDE);

    for (const [client, match, wanted, code, cause] of [
      [replica.admin, live, { type: 'void', reason: '' }, 'malformed', /reason/],
      [replica.admin, live, { type: 'void', reason: '  ' }, 'illegal-ruling', /needs a reason/],
      [replica.admin, live, { type: 'release' }, 'illegal-ruling', /not paused/],
      [replica.admin, live, { type: 'rewind', seq: 2 }, 'illegal-ruling', /dates from entry 2/],
      [replica.admin, live, { type: 'rewind', seq: 99 }, 'illegal-ruling', /dates from entry 2/],
      [replica.admin, over, { type: 'rewind', seq: 1 }, 'illegal-ruling', /is over/],
      [replica.admin, live, { type: 'award', outcome: 'home', score: { home: 0, away: 1 } }, 'illegal-ruling', /0-1/],
      [replica.admin, live, { type: 'award', outcome: 'away', score: { home: -1, away: 1 } }, 'malformed', /score/],
      [live.home, live, { type: 'award', outcome: 'home' }, 'missing-scope', /./],
      [organiser, theirs, { type: 'void' }, 'missing-scope', /rule/],
      [await newOrganiser(replica), live, { type: 'void' }, 'not-found', /no match/],
    ]) {
      const refusal = await face.refusedRuling(client, match, { reason, ...wanted });
      expect(refusal).toMatchObject({ code, detail: expect.stringMatching(cause) });
    }
    expect(await Promise.all([live, over, theirs].map(seqOf))).toEqual([2, 2, 1]);
  });
});

test('the dice after a rewind are new, and still come from the secret', async () => {
  const match = await openMatch(replica.admin, seeded('twice'));
  const gates = [];
  for (const _ of [1, 2, 3]) {
    await match.playUntil(asks('pick-play'));
    gates.push(JSON.stringify(rollsOf((await match.log()).slice(-1))));
    await rule(replica.admin, match, { type: 'rewind', seq: 2 });
  }
  expect(new Set(gates).size).toBe(3);
  await rule(replica.admin, match, { type: 'void' });
  expect(await problemsOf(match)).toEqual([]);
});

test("a rewind gives each coach his own hand back, and nothing of the other's", async () => {
  const match = await openMatch(replica.admin);
  const picks = { home: 'spike', away: 'old-switcheroo' };
  const coach = ({ seat, decision }) =>
    decision.kind === 'pick-play' ? { type: 'pick-play', plays: [picks[seat]] } : decision.default;
  const { seq } = await match.playUntil(asks('turn'), coach);

  // Entry 4 is between the picks, so going back there replays one.
  for (const to of [seq - 1, 4]) {
    const ruled = await rule(replica.admin, match, { type: 'rewind', seq: to });
    const read = async (client) => JSON.stringify(await client.get(`${match.path}/log?after=${ruled.seq - 1}`));
    expect(JSON.stringify(ruled) + (await read(match.spectator))).not.toMatch(/spike|old-switcheroo/);
    expect(await read(match.away)).not.toContain(picks.home);
    expect(await read(match.home)).not.toContain(picks.away);
    expect((await match.home.get(match.path)).state.home.specialPlays).toEqual([picks.home]);
  }
});

test('a ruling that is sent twice under one key is made once', async () => {
  const match = await openMatch(replica.admin);
  await match.step();
  const send = () => replica.admin.post(`${match.path}/rulings`, { type: 'rewind', seq: 1, reason }, withKey('once'));
  expect(await send()).toEqual(await send());
  expect(await seqOf(match)).toBe(3);
});

test('a restart of a step verifies, but not one that drops what had been played', async () => {
  const match = await openMatch(replica.admin, seeded('restarted'));
  const { seq } = await playToMidStep(match);
  await replica.service.book.write(match.id, { draft: restartOf });
  expect(await problemsOf(match)).toEqual([]);
  await rule(replica.admin, match, { type: 'void' });
  expect(await problemsOf(match)).toEqual([]);

  const secondChance = forged(await exportAs(replica.admin, match), ({ entries }) => {
    const { events } = entries[seq];
    events.length = events.findIndex(({ type }) => type === 'replayed');
  });
  expect(verifyExport(secondChance).problems).toMatchObject([{ seq: seq + 1, code: 'rules-differ' }]);
});
