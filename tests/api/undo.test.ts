import { expect, test } from 'vitest';
import { verifyExport } from '../../src/matches/proof/verify.js';
import { withKey } from '../support/client.js';
import { exportAs, forged, playToMidStep, rule, UNEVEN } from '../support/exports.js';
import { askTwin } from '../support/graphql-twins.js';
import { useReplica } from '../support/replica.js';
import { asks, brawler, CONCEDE, openMatch, rollsOf, seeded } from '../support/served-match.js';

const replica = useReplica();
const UNDO = { type: 'undo' };
const FREE_PLAYS = { options: { specialPlays: { cost: 'free' } } };
const otherSide = (side) => (side === 'home' ? 'away' : 'home');
const positionIn = ({ state, decision }) => ({ state, decision });

async function reaching(kind, more = {}) {
  const match = await openMatch(replica.admin, { ...seeded('undo'), ...more });
  const view = await match.playUntil(asks(kind));
  const look = (seat = view.seat) => match[seat].get(match.path);
  const send = async (action, seat = view.seat) =>
    match[seat].post(match.actions, { expectedSeq: (await look()).seq, action });
  async function expectNoUndo(seat = view.seat) {
    const { seq, canUndo } = await look(seat);
    const { code } = await match[seat].refused.post(match.actions, { expectedSeq: seq, action: UNDO });
    expect([canUndo, code, (await look()).seq]).toEqual([false, 'cannot-undo', seq]);
  }
  return { match, view, look, send, expectNoUndo };
}

/** The player furthest back, who has nobody to dodge. */
function backOf({ state, seat }) {
  const depth = ({ at }) => (seat === 'home' ? at.x : -at.x);
  return state[seat].players.filter(({ status }) => status === 'standing').sort((a, b) => depth(a) - depth(b))[0];
}

test('a coach takes back his actions one by one, each with an entry, as far as the last die', async () => {
  const { match, view, send, look, expectNoUndo } = await reaching('turn');
  await expectNoUndo();
  const { id: player, at } = backOf(view);
  const active = await send({ type: 'activate', player, as: 'move' });
  const moved = await send({ type: 'move', to: { x: at.x + (view.seat === 'home' ? -1 : 1), y: at.y } });
  expect([moved.canUndo, (await look('spectator')).canUndo]).toEqual([true, false]);
  await expectNoUndo(otherSide(view.seat));

  const once = await send(UNDO);
  expect(positionIn(once)).toEqual(positionIn(active));
  expect(once.entry).toMatchObject({ seq: moved.seq + 1, by: { kind: 'coach', side: view.seat }, action: UNDO });
  expect(once.entry.events[0]).toMatchObject({ type: 'undone', seq: moved.seq });

  await askTwin(match[view.seat], 'submitAction', { matchId: match.id, expectedSeq: once.seq, action: { undo: {} } });
  expect(positionIn(await look())).toEqual(positionIn(view));
  await expectNoUndo();
});

test("an ended turn can be taken back until the opponent answers, and the opponent's late answer is stale", async () => {
  const { match, view, send, expectNoUndo } = await reaching('turn');
  const opponent = otherSide(view.seat);
  const ended = await send({ type: 'end-turn' });
  expect(positionIn(await send(UNDO))).toEqual(positionIn(view));
  const late = await match[opponent].refused.post(match.actions, { expectedSeq: ended.seq, optionId: 'end-turn' });
  expect(late.code).toBe('stale-seq');

  await send({ type: 'end-turn' });
  await send({ type: 'end-turn' }, opponent);
  await expectNoUndo();
  await send(UNDO, opponent);
  await expectNoUndo();
});

test('an action stands once it has rolled a die, or asked for one at the table', async () => {
  for (const dice of [{ mode: 'fair' }, { mode: 'table' }]) {
    const { send, expectNoUndo } = await reaching('ready', { dice });
    expect((await send({ type: 'ready' })).canUndo).toBe(true);
    await send({ type: 'ready' }, 'away');
    await expectNoUndo('away');
  }
});

test("an undo does not wipe out the opponent's standing answer, nor reach past a rewind", async () => {
  const { match, view, send, expectNoUndo } = await reaching('setup');
  await send(view.decision.default);
  await send({ type: 'standing-answer', topic: 'follow-up', reply: 'never' }, otherSide(view.seat));
  await expectNoUndo();
  await rule(replica.admin, match, { type: 'rewind', seq: view.seq });
  await expectNoUndo();
});

test('a retried undo takes back one action, and a stale one none', async () => {
  const { match, view, send, look } = await reaching('turn');
  await send({ type: 'activate', player: backOf(view).id, as: 'move' });
  const { seq } = await send({ type: 'end-activation' });
  const [coach, request] = [match[view.seat], { expectedSeq: seq, action: UNDO }];
  const first = await coach.post(match.actions, request, withKey('undo'));
  expect(await coach.post(match.actions, request, withKey('undo'))).toEqual(first);
  expect((await coach.refused.post(match.actions, request)).code).toBe('stale-seq');
  expect(await look()).toMatchObject({ seq: seq + 1, decision: { kind: 'activation' } });
});

test('a pick that is taken back stays secret, and so do both hands as they are restored', async () => {
  const { match, send } = await reaching('pick-play', { ...UNEVEN, ...FREE_PLAYS });
  await send({ type: 'pick-play', plays: ['spike'] });
  await send(UNDO);
  await send({ type: 'pick-play', plays: ['low-blow'] });
  await send({ type: 'pick-play', plays: ['the-wall'] }, 'away');
  await send(UNDO, 'away');

  const seenBy = async (seat) => JSON.stringify((await exportAs(match[seat], match)).entries.slice(1));
  expect(await seenBy('away')).not.toMatch(/spike|low-blow|"measure":/);
  expect(await seenBy('home')).not.toContain('the-wall');
  expect((await match.home.get(match.path)).state.home.specialPlays).toEqual(['low-blow']);
  for (const seat of ['home', 'away', 'spectator'])
    expect(verifyExport(await exportAs(match[seat], match)).problems).toEqual([]);
});

test('an undo changes no die, and its export verifies', async () => {
  const [plain, undone] = [await reaching('turn'), await reaching('turn')];
  for (const { match } of [plain, undone]) {
    await playToMidStep(match);
    await match.playUntil(asks('follow-up'), brawler);
  }
  const { seat } = await undone.match.deciding();
  const { entry } = await undone.send(UNDO, seat);
  expect(rollsOf([entry])).toContainEqual(expect.objectContaining({ for: 'block', reused: true }));
  await undone.send((await plain.match.log()).at(-1).action, seat);

  const dice = [];
  for (const { match } of [plain, undone]) {
    await match.playUntil(({ state }) => state.half === 2 && state.phase === 'turn');
    dice.push(rollsOf(await match.log()).filter(({ reused }) => !reused));
  }
  expect(dice[1]).toEqual(dice[0]);

  await undone.match.home.post(undone.match.actions, CONCEDE);
  const file = await exportAs(replica.admin, undone.match);
  expect(verifyExport(file)).toMatchObject({ valid: true, checks: { dice: true, rules: true } });
  const byTheOther = forged(file, ({ entries }) => Object.assign(entries[entry.seq - 1].by, { side: otherSide(seat) }));
  expect(verifyExport(byTheOther).problems).toMatchObject([{ seq: entry.seq, code: 'rules-differ' }]);
});
