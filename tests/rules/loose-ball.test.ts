import { describe, expect, test } from 'vitest';
import { run, throwTo } from '../support/actions.js';
import { given } from '../support/given.js';
import { needed } from '../support/readings.js';

/** home-1 steps from one square onto the ball in the next, and fails to pick it up. */
function spilled(from, ball, { home = [], away = [] } = {}) {
  const scene = given({ home: [`1 ${from}`, ...home], away, ball }).rolling({ 'pick-up': [1] });
  return (dice) => scene.rolling(dice).when(run(ball));
}

/** Each square in which a throw-in came down. */
const throwIns = (after) =>
  after
    .happened('ball-moved')
    .filter(({ flight }) => flight === 'throw-in')
    .map(({ to }) => `${to.x},${to.y}`);

test('BALL-1, AG-3: a player of either team must try to catch a bounce, with no bonus', () => {
  const byMate = spilled('8,5', '9,5', { home: ['2 10,5'] })({ bounce: [5], catch: [4] });
  const byOpponent = spilled('8,5', '9,5', { away: ['1 10,5'] })({ bounce: [5], catch: [5] });

  expect([byMate.carrier, needed(byMate, 'catch')]).toEqual(['home-2', [4]]);
  // home-1 is marking him.
  expect([byOpponent.carrier, needed(byOpponent, 'catch')]).toEqual(['away-1', [5]]);
  expect(byOpponent.asked).toEqual(['home turn', 'home activation', 'away turn']);
});

test('BALL-2, BALL-3: the ball bounces on from players who are down, and stops in an empty square', () => {
  const after = spilled('8,5', '9,5', { away: ['1 10,5 prone', '2 11,5 stunned'] })({ bounce: [5, 5, 7] });

  expect(after).toMatchObject({ ball: '11,6', carrier: null });
});

test('BALL-2: a pass to an empty square bounces once', () => {
  const after = given({ home: ['1 8,5'], away: [], ball: '8,5' })
    .rolling({ pass: [6], bounce: [3] })
    .when(throwTo('10,5'));

  expect(after.ball).toBe('11,4');
});

test('BALL-3: a player may have several tries at one bouncing ball', () => {
  const after = spilled('8,5', '9,5', { home: ['2 10,5'] })({ bounce: [5, 4, 5], catch: [1, 1, 4] });

  expect(after.rolls('catch').map(({ player }) => player)).toEqual(['home-2', 'home-1', 'home-2']);
  expect(after.carrier).toBe('home-2');
});

describe.each([
  ['top', '9,1', '9,0', 2, ['6,3', '9,3', '12,3']],
  ['bottom', '9,9', '9,10', 8, ['6,7', '9,7', '12,7']],
  ['home', '1,5', '0,5', 4, ['3,2', '3,5', '3,8']],
  ['away', '18,5', '19,5', 3, ['16,2', '16,5', '16,8']],
])('a ball that bounces over the %s edge', (_, from, ball, out, [low, straight, high]) => {
  test.each([
    [1, low],
    [2, low],
    [3, straight],
    [4, straight],
    [5, high],
    [6, high],
  ])('BALL-3, BALL-4: a direction of %i and a distance of 4 throw it in to %s', (face, to) => {
    const after = spilled(from, ball)({ bounce: [out, 5], 'throw-in-direction': [face], 'throw-in-distance': [1, 3] });

    expect(throwIns(after)).toEqual([to]);
  });
});

test('BALL-5: the starting square counts, so a distance of 2 moves the ball one square', () => {
  const after = spilled('8,0', '9,0')({ bounce: [2, 7], 'throw-in-direction': [3], 'throw-in-distance': [1, 1] });

  expect(throwIns(after)).toEqual(['9,1']);
  expect(after.ball).toBe('9,2');
});

test('BALL-5, INT-4: a throw-in flies over players, and is caught where it lands', () => {
  const after = spilled('8,0', '9,0', { away: ['1 9,2', '2 9,5'] })({
    bounce: [2],
    'throw-in-direction': [3],
    'throw-in-distance': [3, 3],
    catch: [4],
  });

  expect(after.carrier).toBe('away-2');
  expect(after.asked).not.toContain('away intercept');
});

test('BALL-5: one that leaves the pitch is thrown in again from the last square it crossed', () => {
  // The first crosses 18,1 and 19,2 before it leaves over the end line.
  const after = spilled(
    '16,0',
    '17,0',
  )({
    bounce: [2, 7],
    'throw-in-direction': [6, 3],
    'throw-in-distance': [6, 6, 2, 2],
  });

  expect(throwIns(after)).toEqual(['16,2']);
});

test('BALL-5: one that lands and bounces out is thrown in again too', () => {
  const after = spilled(
    '9,1',
    '9,0',
  )({
    bounce: [2, 7, 7],
    'throw-in-direction': [3, 3],
    'throw-in-distance': [5, 6, 2, 2],
  });

  expect(throwIns(after)).toEqual(['9,10', '9,7']);
});

test.each([
  ['1,1', '0,0', 1, '3,0'],
  ['18,9', '19,10', 8, '16,10'],
])(
  'BALL-6: stepping from %s, a ball lost diagonally through the corner %s crossed the end line',
  (from, ball, out, to) => {
    const after = spilled(from, ball)({ bounce: [out, 5], 'throw-in-direction': [3], 'throw-in-distance': [2, 2] });

    expect(throwIns(after)).toEqual([to]);
  },
);

test('BALL-4, BALL-6: from a corner a throw-in can leave at once, and comes back from the other edge', () => {
  const after = spilled(
    '1,1',
    '0,0',
  )({
    bounce: [1, 5],
    'throw-in-direction': [1, 3],
    'throw-in-distance': [2, 2, 2, 2],
  });

  expect(throwIns(after)).toEqual(['0,3']);
});
