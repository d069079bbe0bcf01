import { expect, test } from 'vitest';
import { activate, argue, boot, endTurn, foul, move } from '../support/actions.js';
import { given } from '../support/given.js';
import { afterTouchdown } from '../support/kick-offs.js';
import { needed, rollOrder, waitingFor } from '../support/readings.js';
import { BREAKS, HOLDS, KNOCK_OUT } from '../support/rolls.js';

/** home-1 in 8,5 stands over away-1 in 9,5. */
const standingOver = ({ home = [], away = [], ...others } = {}) =>
  given({ home: ['1 8,5', ...home], away: ['1 9,5 prone', ...away], ...others });
const armourNeeds = (others) => needed(standingOver(others).rolling({ armour: HOLDS }).when(boot), 'armour')[0];
const spotted = standingOver().rolling({ armour: [2, 2] });

test.each(['away-2', 'away-3', 'home-2'])('FOUL-1: the victim is an opponent down next to him, unlike %s', (target) => {
  const scene = standingOver({ home: ['2 8,4 prone'], away: ['2 7,5', '3 10,5 prone'] });

  expect(scene.refuses(activate('home-1', 'foul'), foul(target)).rule).toBe('FOUL-1');
});

test('FOUL-1: a foul costs nothing, so it may follow his last rush', () => {
  const after = given({ home: ['1 6,5 ma0'], away: ['1 9,5 stunned'] })
    .rolling({ rush: [2, 2], armour: BREAKS, injury: KNOCK_OUT })
    .when(activate('home-1', 'foul'), move('7,5', '8,5'), foul('away-1'));

  expect(after.where('away-1')).toBe('knocked-out');
});

test('FOUL-2, S7-17: there is no flat +1, so an 8 does not break AV 8', () => {
  const after = standingOver()
    .rolling({ armour: [3, 5] })
    .when(boot);

  expect(after.where('away-1')).toBe('prone 9,5');
});

test('FOUL-2, S7-17, S7-8: each assist adds 1 to the armour roll, and nothing to the injury roll', () => {
  const after = standingOver({ home: ['2 10,5', '3 10,4'] })
    .rolling({ armour: [3, 4], injury: [3, 4] })
    .when(boot);

  expect(needed(after, 'armour')).toEqual([7]);
  expect(after.where('away-1')).toBe('stunned 9,5');
});

test("FOUL-3, S7-17: the victim's team-mates next to the fouler take 1 each, despite his tackle zone", () => {
  expect(armourNeeds({ away: ['2 7,4', '3 7,6'] })).toBe(11);
});

test('FOUL-3: standing next to his own player is no assist, for either team', () => {
  expect(armourNeeds({ home: ['2 7,5'] })).toBe(9);
  expect(armourNeeds({ away: ['2 10,5'] })).toBe(9);
});

test('FOUL-3: a player who is down, or marked by anyone else, gives no assist', () => {
  expect(armourNeeds({ home: ['2 10,5'], away: ['2 11,5'] })).toBe(9);
  expect(armourNeeds({ home: ['2 6,5'], away: ['2 7,5'] })).toBe(9);
  expect(armourNeeds({ home: ['2 10,5 prone'] })).toBe(9);
});

test('FOUL-5, S7-18: no referee is rolled for, and a double that breaks nothing still sends the fouler off', () => {
  const after = spotted.when(boot);

  expect(rollOrder(after)).toEqual(['armour']);
  expect(after.happened('sent-off')).toMatchObject([{ player: 'home-1', rule: 'S7-18' }]);
});

test('S7-18: a double on the injury dice means nothing', () => {
  const after = standingOver()
    .rolling({ armour: BREAKS, injury: [4, 4] })
    .exactly(boot);

  expect(after.where('home-1')).toBe('standing 8,5');
  expect(waitingFor(after)).toBe('home turn');
});

test('FOUL-6, S7-18: the referee watches nobody, so a second foul is no riskier than the first', () => {
  const after = standingOver()
    .rolling({ armour: [...HOLDS, ...HOLDS] })
    .exactly(boot, endTurn, endTurn, boot);

  expect(rollOrder(after)).toEqual(['armour', 'armour']);
  expect(after.where('home-1')).toBe('standing 8,5');
});

test('FOUL-7, S7-18: the fouler goes, his helper stays, no reserve comes on and the injury stands', () => {
  const after = standingOver({ home: ['2 10,5', '3'] })
    .rolling({ armour: [5, 5], injury: [4, 6] })
    .when(boot);

  expect(['home-1', 'home-2', 'home-3'].map(after.where)).toEqual(['sent-off', 'standing 10,5', 'reserve']);
  expect(after.where('away-1')).toBe('badly-hurt');
  expect(after.active).toBe('away');
});

test('FOUL-7: a ball that he held bounces from his square', () => {
  const after = standingOver({ ball: '8,5' })
    .rolling({ armour: [1, 1], bounce: [2] })
    .when(boot);

  expect(after).toMatchObject({ ball: '8,4', carrier: null });
});

test('FOUL-7: he is still off in the next drive', () => {
  expect(
    afterTouchdown({ home: ['1', '2 sent-off'] })
      .when()
      .where('home-2'),
  ).toBe('sent-off');
});

test.each([1, 2, 5])('ARG-1: arguing the call with a %i changes nothing for the player', (die) => {
  const after = spotted.rolling({ argue: [die] }).exactly(boot, argue);

  expect(after.where('home-1')).toBe('sent-off');
  expect(waitingFor(after)).toBe('away turn');
});

test.each([
  [1, 'away turn'],
  [2, 'home argue'],
])('ARG-1: only a 1 ejects the coach, so after a %i the next call leads to the %s decision', (die, next) => {
  const after = standingOver({ home: ['2 10,5'] })
    .rolling({ armour: [2, 2, 2, 2], argue: [die] })
    .exactly(boot, argue, endTurn, activate('home-2', 'foul'), foul('away-1'));

  expect(waitingFor(after)).toBe(next);
});

test('ARG-1: an ejected coach is still gone after half time', () => {
  const after = given({ home: { turn: 8, players: ['1 8,5', '2'] }, away: ['1 9,5 prone'] })
    .rolling({ armour: [2, 2], argue: [1] })
    .when(boot, argue, endTurn);

  expect(after.state).toMatchObject({ half: 2, home: { conditions: ['coach-ejected'] } });
});

test('ARG-1, ARG-2, S7-18: on a 6 he stays, with the ball, and there is no turnover', () => {
  const after = standingOver({ ball: '8,5' })
    .rolling({ armour: [2, 2], argue: [6] })
    .when(boot, argue);

  expect(after.where('home-1')).toBe('standing 8,5');
  expect(after.carrier).toBe('home-1');
  expect(waitingFor(after)).toBe('home turn');
});

test('ARG-2: a lost argument cannot be re-rolled', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5'] }, away: ['1 9,5 prone'] })
    .rolling({ armour: [2, 2], argue: [5] })
    .exactly(boot, argue);

  expect(waitingFor(after)).toBe('away turn');
});
