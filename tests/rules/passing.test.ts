import { expect, test } from 'vitest';
import { activate, intercept, throwTo } from '../support/actions.js';
import { given, square } from '../support/given.js';
import { needed, rollOrder } from '../support/readings.js';

/** home-1 holds the ball in 4,5. */
const thrower = (words = 'ag3', { home = [], away = [] } = {}) =>
  given({ home: [`1 4,5 ${words}`, ...home], away, ball: '4,5' });
const accuracy = (after) => after.happened('pass-thrown')[0].accuracy;
/** Three opponents who mark the thrower from behind, where they cannot intercept. */
const PRESSURE = ['1 3,4', '2 3,5', '3 3,6'];

test('PASS-1: interception, pass roll, scatter, catch and bounce come in that order', () => {
  const after = thrower('ag3', { home: ['2 8,8'], away: ['1 6,5'] })
    .rolling({ intercept: [1], pass: [3], scatter: [7, 7, 7], catch: [1], bounce: [5] })
    .when(throwTo('8,5'), intercept('away-1'));

  expect(rollOrder(after).join(' ')).toBe('intercept pass scatter scatter scatter catch bounce');
});

test('PASS-2: the target is any square in range, taken or not, but for his own', () => {
  const { options } = thrower('ag3', { home: ['2 6,5'], away: ['1 8,5'] }).when(activate('home-1', 'pass')).decision;
  const { squares } = options.find((option) => option.action.type === 'pass' && option.squares);

  expect(squares).toEqual(expect.arrayContaining(['6,5', '8,5', '0,0', '14,5'].map(square)));
  expect(squares).not.toContainEqual(square('4,5'));
  expect(squares).not.toContainEqual(square('15,5'));
  expect(thrower().refuses(throwTo('4,5')).rule).toBe('PASS-2');
  expect(thrower().refuses(throwTo('4,11')).rule).toBe('PASS-2');
});

test.each([
  ['7,5', 'quick', 'short', 4],
  ['8,5', 'short', 'long', 5],
  ['10,5', 'short', 'long', 5],
  ['11,5', 'long', 'long-bomb', 6],
  ['14,5', 'long', 'long-bomb', 6],
])('PASS-4, S7-19, AG-3: a pass to %s measures %s, counts as %s and needs %i', (to, measured, counted, target) => {
  const after = thrower()
    .rolling({ pass: [6], bounce: [5] })
    .when(throwTo(to));

  expect(after.happened('pass-declared')).toMatchObject([{ measured, counted }]);
  expect(needed(after, 'pass')).toEqual([target]);
});

test('PASS-4, S7-19, PASS-3: what measures as a Long Bomb is forbidden, and beyond it the ruler runs out', () => {
  expect(thrower().refuses(throwTo('15,5')).rule).toBe('S7-19');
  expect(thrower().refuses(throwTo('17,5')).rule).toBe('S7-19');
  expect(thrower().refuses(throwTo('18,5')).rule).toBe('PASS-3');
});

test('PASS-5, PASS-9: an accurate pass arrives in the target square, to be caught at +1', () => {
  const after = thrower('ag3', { home: ['2 7,5'] })
    .rolling({ pass: [4], catch: [3] })
    .when(throwTo('7,5'));

  expect(after).toMatchObject({ carrier: 'home-2', ball: '7,5', active: 'home' });
});

test("PASS-6: a 1 is a fumble at any agility, and the ball bounces from the thrower's square", () => {
  const after = thrower('ag6')
    .rolling({ pass: [1], bounce: [2] })
    .when(throwTo('7,5'));

  expect(after).toMatchObject({ ball: '4,4', active: 'away' });
});

test.each([
  ['range', '11,5', [], 3],
  ['tackle zones', '7,5', PRESSURE, 4],
])('PASS-6: a total that %s brings down to 1 is a fumble, and one more is inaccurate', (_, to, away, die) => {
  const scene = thrower('ag3', { away }).rolling({ bounce: [5] });

  expect(accuracy(scene.rolling({ pass: [die] }).when(throwTo(to)))).toBe('fumbled');
  expect(accuracy(scene.rolling({ pass: [die + 1], scatter: [5, 5, 5] }).when(throwTo(to)))).toBe('inaccurate');
});

test('PASS-7: a 6 is accurate though its total would be a fumble', () => {
  const after = thrower('ag1', { away: PRESSURE })
    .rolling({ pass: [6], bounce: [5] })
    .when(throwTo('11,5'));

  expect(accuracy(after)).toBe('accurate');
});

test('PASS-7: at AG 6 a total of 1 reaches the target number, but the fumble comes first', () => {
  const scene = thrower('ag6').rolling({ bounce: [5] });

  expect(accuracy(scene.rolling({ pass: [3] }).when(throwTo('11,5')))).toBe('fumbled');
  expect(accuracy(scene.rolling({ pass: [4] }).when(throwTo('11,5')))).toBe('accurate');
});

test('PASS-8: an inaccurate pass scatters three times, past anyone on the way', () => {
  const after = thrower('ag3', { home: ['2 7,5', '3 8,5', '4 9,6'] })
    .rolling({ pass: [3], scatter: [5, 8, 7], bounce: [5] })
    .when(throwTo('7,5'));

  expect(after).toMatchObject({ ball: '10,7', carrier: null });
});

test('PASS-8: once it leaves the pitch it scatters no further, and is thrown in from its last square', () => {
  const after = thrower()
    .rolling({ pass: [3], scatter: [3, 3], 'throw-in-direction': [3], 'throw-in-distance': [1, 2], bounce: [5] })
    .when(throwTo('6,1'));

  expect(after.ball).toBe('8,2');
});

test('PASS-9: a pass that scatters back to its target is caught without the +1', () => {
  const after = thrower('ag3', { home: ['2 7,5'] })
    .rolling({ pass: [3], scatter: [5, 7, 1], catch: [4] })
    .when(throwTo('7,5'));

  expect(needed(after, 'catch')).toEqual([4]);
  expect(after).toMatchObject({ carrier: 'home-2', active: 'home' });
});

test('PASS-9: an accurate pass bounces off a player who is down', () => {
  const after = thrower('ag3', { home: ['2 7,5 prone'] })
    .rolling({ pass: [6], bounce: [5] })
    .when(throwTo('7,5'));

  expect(after.ball).toBe('8,5');
});
