import { expect, test } from 'vitest';
import { intercept, throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { rollOrder, turnovers } from '../../support/readings.js';

const scene = given({ home: { rerolls: 1, players: ['1 8,5 safe-throw', '2 11,5'] }, away: ['1 10,4'], ball: '8,5' });
const contested = [...throwTo('11,5'), intercept('away-1')];

test('SK-SAFE-THROW: on 2+ an interception is cancelled, unasked, and the pass goes on', () => {
  const after = scene.rolling({ intercept: [6], 'safe-throw': [2], pass: [4], catch: [4] }).exactly(contested);

  expect(rollOrder(after)).toEqual(['intercept', 'safe-throw', 'pass', 'catch']);
  expect(after.carrier).toBe('home-2');
  expect(turnovers(after)).toEqual([]);
});

test('SK-SAFE-THROW, TO-5, RR-3: on a 1 the interception stands, with no team re-roll', () => {
  const after = scene.rolling({ intercept: [6], 'safe-throw': [1] }).exactly(contested);

  expect(after.carrier).toBe('away-1');
  expect(turnovers(after)).toEqual(['TO-5']);
});

test('SK-SAFE-THROW: it is not rolled when the interception fails', () => {
  expect(rollOrder(scene.rolling({ intercept: [5], pass: [4], catch: [4] }).when(contested))).toEqual([
    'intercept',
    'pass',
    'catch',
  ]);
});

test('SK-SAFE-THROW, TO-4: it has no effect on a fumble', () => {
  const after = scene.rolling({ pass: [1], bounce: [4] }).when(throwTo('11,5'));

  expect(after.ball).toBe('7,5');
  expect(turnovers(after)).toEqual(['TO-4']);
});
