import { expect, test } from 'vitest';
import { activate, chooseDie, endTurn, followUp, hit, push, stay } from '../support/actions.js';
import { given } from '../support/given.js';
import { offeredSquares, rollOrder, waitingFor } from '../support/readings.js';
import { HOLDS, KNOCK_OUT, STUN } from '../support/rolls.js';

/** away-1 at 9,5 with these players behind him, pushed by home-1 from 8,5. */
const backed = (...behind) => given({ home: ['1 8,5'], away: ['1 9,5', ...behind] }).rolling({ block: [3] });
/** away-1 on the top sideline, with home-1 blocking him straight at it. */
const onSideline = (others = {}) => given({ home: ['1 8,1'], away: ['1 8,0'], ...others });

test.each([
  ['4,5', ['6,4', '6,5', '6,6']],
  ['6,5', ['4,4', '4,5', '4,6']],
  ['5,4', ['4,6', '5,6', '6,6']],
  ['5,6', ['4,4', '5,4', '6,4']],
  ['4,4', ['5,6', '6,5', '6,6']],
  ['6,6', ['4,4', '4,5', '5,4']],
  ['4,6', ['5,4', '6,4', '6,5']],
  ['6,4', ['4,5', '4,6', '5,6']],
])('BLOCK-8: a block from %s pushes a player in 5,5 to one of %j', (from, squares) => {
  const after = given({ home: [`1 ${from}`], away: ['1 5,5'] })
    .rolling({ block: [3] })
    .exactly(hit);

  expect(offeredSquares(after)).toEqual(squares);
});

test('BLOCK-9: an empty square must be picked while there is one', () => {
  expect(backed('2 10,5').when(hit, push('10,6')).where('away-1')).toBe('standing 10,6');
  expect(backed('2 10,5').refuses(hit, push('10,5')).rule).toBe('BLOCK-9');
});

test('BLOCK-9: the active coach picks, even where the defender picked the die', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5 st4'] })
    .rolling({ block: [3, 6] })
    .exactly(hit, chooseDie('push'));

  expect(after.decision).toMatchObject({ side: 'home', kind: 'push', about: 'away-1' });
});

test('BLOCK-9: a square with only the ball in it is empty', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5', '2 10,4', '3 10,5'], ball: '10,6' })
    .rolling({ block: [3], bounce: [7] })
    .when(hit);

  expect(after.where('away-1')).toBe('standing 10,6');
});

test('BLOCK-9: an empty square comes before the crowd', () => {
  const scene = given({ home: ['1 8,0'], away: ['1 9,0'] }).rolling({ block: [3] });

  expect(scene.refuses(hit, push('10,-1')).rule).toBe('BLOCK-9');
});

test('BLOCK-10: the crowd comes before a chain', () => {
  const after = given({ home: ['1 8,0'], away: ['1 9,0', '2 10,0', '3 10,1'] })
    .rolling({ block: [3], injury: KNOCK_OUT })
    .when(hit);

  expect(['away-1', 'away-2'].map(after.where)).toEqual(['knocked-out', 'standing 10,0']);
});

test('BLOCK-10, BLOCK-11: with all three taken, the coach picks one and pushes its occupant on from there', () => {
  const scene = backed('2 10,4', '3 10,5', '4 10,6');
  const after = scene.when(hit, push('10,6'), push('10,7'));

  expect(offeredSquares(scene.exactly(hit, push('10,6')))).toEqual(['10,7', '11,6', '11,7']);
  expect(['away-1', 'away-4'].map(after.where)).toEqual(['standing 10,6', 'standing 10,7']);
});

test('BLOCK-11: only the defender falls, and a chained player keeps his state', () => {
  const scene = backed('2 10,4 stunned', '3 10,5', '4 10,6').rolling({ block: [6], armour: HOLDS });

  expect(['away-1', 'away-3'].map(scene.when(hit, push('10,5')).where)).toEqual(['prone 10,5', 'standing 11,5']);
  expect(scene.when(hit, push('10,4')).where('away-2')).toBe('stunned 11,3');
});

test("BLOCK-11: the attacker's own carrier can be chained, and keeps the ball", () => {
  const after = given({ home: ['1 8,5', '2 10,5'], away: ['1 9,5', '2 10,4', '3 10,6'], ball: '10,5' })
    .rolling({ block: [3] })
    .when(hit);

  expect(after).toMatchObject({ carrier: 'home-2', ball: '11,5', active: 'home' });
});

test('BLOCK-11: a chain can end in the crowd', () => {
  const after = given({ home: ['1 8,2'], away: ['1 8,1', '2 7,0', '3 8,0 prone', '4 9,0'] })
    .rolling({ block: [6], injury: KNOCK_OUT, armour: HOLDS })
    .when(hit);

  expect(['away-1', 'away-3'].map(after.where)).toEqual(['prone 8,0', 'knocked-out']);
});

test("BLOCK-11: a chain that curls back enters neither the attacker's square nor its own", () => {
  const crush = [6, 7, 8, 9, 10, 11].flatMap((x) => [3, 4, 5, 6, 7, 8, 9].map((y) => `${x},${y}`));
  const others = crush.filter((at) => at !== '8,5' && at !== '9,5').map((at, index) => `${index + 2} ${at} prone`);
  const scene = backed(...others);
  const toAttacker = ['10,6', '10,7', '9,8', '8,8', '7,7', '7,6'].map(push);
  const toItself = ['7,5', '8,4', '9,4', '10,5'].map(push);

  expect(offeredSquares(scene.exactly(hit, toAttacker))).toEqual(['6,5', '7,5']);
  expect(offeredSquares(scene.exactly(hit, toAttacker, toItself))).toEqual(['11,5', '11,6']);
  expect(scene.refuses(hit, toAttacker, push('8,5')).rule).toBe('BLOCK-11');
});

test('BLOCK-12: a player pushed out of tackle zones makes no dodge', () => {
  const after = given({ home: ['1 8,5', '2 9,4'], away: ['1 9,5 st4'] })
    .rolling({ block: [3] })
    .when(hit);

  expect(rollOrder(after)).toEqual(['block']);
  expect(after.where('away-1')).toBe('standing 10,5');
});

test.each([
  [3, STUN, 'reserve'],
  [6, STUN, 'reserve'],
  [3, KNOCK_OUT, 'knocked-out'],
  [3, [6, 6], 'dead'],
])('BLOCK-13: after a block die of %i the crowd rolls %j for injury, with no armour roll: %s', (die, injury, where) => {
  expect(
    onSideline()
      .rolling({ block: [die], injury })
      .when(hit)
      .where('away-1'),
  ).toBe(where);
});

test('BLOCK-13, SET-6: a player stunned in the crowd is out for the rest of the drive', () => {
  const scene = onSideline().rolling({ block: [3], injury: STUN });

  expect(scene.refuses(hit, endTurn, activate('away-1', 'move')).rule).toBe('SET-6');
});

test("BLOCK-14: a carrier's ball is thrown in from his last square, though the attacker now stands there", () => {
  const after = onSideline({ ball: '8,0' })
    .rolling({ block: [3], injury: STUN, 'throw-in-direction': [4], 'throw-in-distance': [2, 2], bounce: [5] })
    .when(hit, push('9,-1'), followUp);

  expect(after).toMatchObject({ ball: '9,3', carrier: null, active: 'home' });
});

test('BLOCK-15: the attacker may follow up or stay, and needs no dodge to follow', () => {
  const scene = given({ home: ['1 8,5 st4'], away: ['1 9,5', '2 7,5'] }).rolling({ block: [3] });

  expect(scene.when(hit, followUp).where('home-1')).toBe('standing 9,5');
  expect(scene.when(hit, stay).where('home-1')).toBe('standing 8,5');
});

test('BLOCK-15: he chooses before any armour roll or bounce', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5'], ball: '9,5' })
    .rolling({ block: [6] })
    .exactly(hit, push('10,5'));

  expect(waitingFor(after)).toBe('home follow-up');
  expect(rollOrder(after)).toEqual(['block']);
});

test('BLOCK-16: a carrier pushed into the end zone that he attacks scores only if he stays up', () => {
  const scene = given({ home: ['1 2,5'], away: ['1 1,5'], ball: '1,5' });

  expect(scene.rolling({ block: [3] }).when(hit).score).toBe('0-1');
  expect(scene.rolling({ block: [6], armour: HOLDS, bounce: [2] }).when(hit)).toMatchObject({
    score: '0-0',
    ball: '0,4',
  });
});
