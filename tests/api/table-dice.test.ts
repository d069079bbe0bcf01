import { expect, test } from 'vitest';
import { verifyExport } from '../../src/matches/proof/verify.js';
import { pointersOf } from '../support/client.js';
import { exportAs, firstRoll, forged, rule, UNEVEN } from '../support/exports.js';
import { askTwin } from '../support/graphql-twins.js';
import { useReplica } from '../support/replica.js';
import { asks, CONCEDE, finished, matchAt, openMatch, rollsOf, TEAMS } from '../support/served-match.js';
import { eventually } from '../support/streams.js';

const replica = useReplica({ BB7_CACHE_MATCHES: '0' });
const TABLE = { dice: { mode: 'table' } };
const codesOf = (file) => verifyExport(file).problems.map(({ code }) => code);

async function atFirstRoll(more) {
  const match = await openMatch(replica.admin, { ...TABLE, ...more });
  return { match, view: await match.playUntil(({ decision }) => decision.dice?.for === 'weather') };
}

test('a coach enters his dice, over REST or GraphQL, and the log says so', async () => {
  const { match, view } = await atFirstRoll();
  expect((await match.spectator.get(match.path)).decision.dice).toMatchObject({ count: 2, sides: 6 });
  const action = { type: 'roll', values: [6, 7] };
  expect(await match.home.refused.post(match.actions, { expectedSeq: view.seq, action })).toMatchObject({
    code: 'illegal-action',
    accepts: '2 values, each from 1 to 6.',
  });

  const { state, entry } = await askTwin(match.home, 'submitAction', {
    matchId: match.id,
    expectedSeq: view.seq,
    action: { roll: { values: [6, 6] } },
  });
  expect(state.weather).toBe('blizzard');
  expect(entry.events[0]).toMatchObject({ entered: true, text: 'Roll at the table for weather: 6 + 6.' });
});

test('by default the server rolls, and it always does for a bot', async () => {
  const match = await openMatch(replica.admin, { ...TABLE, home: { ...TEAMS.home, bot: 'random' } });
  const awaysTurn = () => eventually(async () => expect((await match.deciding()).seat).toBe('away'));
  await awaysTurn();
  await match.step();
  await awaysTurn();
  await match.step();

  const rolling = (await match.log()).filter(({ action }) => action.type === 'roll').slice(0, 2);
  expect(rolling).toMatchObject([{ by: { kind: 'bot' } }, { by: { kind: 'coach' } }]);
  expect(rollsOf(rolling)).toMatchObject([
    { entered: false, text: expect.stringContaining('by the server') },
    { entered: false },
  ]);
});

test('DM-0: the server draws a measure itself, and only its side sees which', async () => {
  const { match } = await atFirstRoll(UNEVEN);
  const { decision, state } = await match.step(() => ({ type: 'roll', values: [3, 4] }));
  expect(decision.kind).not.toBe('roll');
  expect(state.home.measureHeld).toBe(true);
  const measure = (await match.home.get(match.path)).state.home.desperateMeasure;
  expect(JSON.stringify(await exportAs(match.home, match))).toContain(`"measure":"${measure}"`);
  expect(JSON.stringify(await exportAs(match.away, match))).not.toContain('"measure":');
});

test('an export verifies, says that entered dice prove nothing, and still holds the server to its own', async () => {
  const match = await openMatch(replica.admin, { ...TABLE, ...UNEVEN, options: { turnsPerHalf: 1 } });
  await match.playUntil(({ decision }) => decision.dice?.for === 'weather');
  const coach = (view) => {
    const { dice } = view.decision;
    return dice ? { type: 'roll', values: Array(dice.count).fill(1) } : view.decision.default;
  };
  const { seq } = await match.playUntil(({ decision }) => decision.dice?.for === 'kick-distance', coach);
  await match.step(coach);
  await rule(replica.admin, match, { type: 'rewind', seq });
  expect(await replica.admin.post('/v1/verify', await exportAs(match.spectator, match))).toMatchObject({ valid: true });
  await match.playUntil(finished);

  const file = await exportAs(replica.admin, match);
  expect(rollsOf(file.entries)).toContainEqual(expect.objectContaining({ entered: true, reused: true }));
  expect(await replica.admin.post('/v1/verify', file)).toMatchObject({
    valid: true,
    checks: { dice: true, rules: true },
    summary: expect.stringContaining('rolled their own dice'),
  });
  const loaded = forged(file, (copy) => {
    const { values } = firstRoll(copy, ({ entered }) => !entered).roll;
    values[0] = (values[0] % 6) + 1;
  });
  expect(codesOf(loaded)).toContain('wrong-die');
  const fair = forged(file, ({ entries }) => Object.assign(entries[0].dice, { mode: 'fair' }));
  expect(codesOf(fair).sort()).toEqual(['rules-differ', 'wrong-die']);
});

test('a coach may concede while a roll is awaited', async () => {
  const { match } = await atFirstRoll();
  expect((await match.away.post(match.actions, CONCEDE)).result).toMatchObject({ winner: 'home' });
  expect(codesOf(await exportAs(match.home, match))).toEqual([]);
});

test('no die is entered in a match without table dice, even one forked from a table', async () => {
  const { match, view } = await atFirstRoll();
  const forks = `${match.path}/forks`;
  expect(pointersOf(await replica.admin.refused.post(forks, {}))).toEqual(['/dice/mode']);
  expect((await replica.admin.post(forks, TABLE)).decision).toMatchObject({ kind: 'roll', dice: view.decision.dice });

  await match.playUntil(asks('toss'));
  const fair = matchAt(replica.admin, await replica.admin.post(forks, {}));
  const { seq, seat } = await fair.playUntil(asks('turn'));
  expect(rollsOf((await fair.log()).slice(1)).map(({ entered }) => entered)).toContain(undefined);
  const refusal = await fair[seat].refused.post(fair.actions, { expectedSeq: seq, action: { type: 'roll' } });
  expect(refusal.code).toBe('illegal-action');
  expect(codesOf(await exportAs(fair.home, fair))).toEqual([]);
});
