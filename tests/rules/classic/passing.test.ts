import { expect, test } from 'vitest';
import { throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';

/** home-1, with AG 3, holds the ball in 2,5. */
const thrower = ({ skill = '', ...others } = {}) =>
  given({ ruleset: 'classic', home: [`1 2,5 ${skill}`.trim()], away: [], ball: '2,5', ...others });
const over = (squares) => throwTo(`${2 + squares},5`);
const needs = (scene, squares) => needed(scene.rolling({ pass: [6], bounce: [5] }).when(over(squares)), 'pass')[0];

test.each([
  [3, 3],
  [4, 4],
  [6, 4],
  [7, 5],
  [10, 5],
  [11, 6],
  [13, 6],
])('PASS-3, AG-3: a pass counts as it measures, so %i squares need a %i', (squares, target) => {
  expect(needs(thrower(), squares)).toBe(target);
});

test('PASS-3: the ruler ends at 13 squares', () => {
  expect(thrower().refuses(over(14)).rule).toBe('PASS-3');
});

test("PASS-4: a Stunty player's pass counts one band longer, so he has no Long Bomb", () => {
  const stunty = thrower({ skill: 'stunty' });

  expect([3, 6, 10].map((squares) => needs(stunty, squares))).toEqual([4, 5, 6]);
  expect(stunty.refuses(over(11)).rule).toBe('PASS-4');
});

test('WEA-6: a blizzard allows what measures as a Short Pass, and no more', () => {
  const snowbound = thrower({ weather: 'blizzard' });

  expect(needs(snowbound, 6)).toBe(4);
  expect(snowbound.refuses(over(7)).rule).toBe('WEA-6');
});
