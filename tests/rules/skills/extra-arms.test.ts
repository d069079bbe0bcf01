import { expect, test } from 'vitest';
import { activate, handOff, intercept, move, pass, throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';

const scene = given({ home: ['1 8,5', '2 9,5 extra-arms'], away: [], ball: '8,5' });

test.each([
  ['an accurate pass', throwTo('9,5'), { pass: [6] }, 2],
  ['a hand-off', [activate('home-1', 'hand-off'), handOff('home-2')], {}, 2],
  ['a bouncing ball', throwTo('9,5'), { pass: [1], bounce: [5] }, 3],
])('SK-EXTRA-ARMS: he has +1 to catch %s', (_, actions, dice, die) => {
  const after = scene.rolling({ ...dice, catch: [die] }).exactly(actions);

  expect(needed(after, 'catch')).toEqual([die]);
  expect(after.carrier).toBe('home-2');
});

test('SK-EXTRA-ARMS: he has +1 to intercept', () => {
  const after = given({ home: ['1 8,5'], away: ['1 10,5 extra-arms'], ball: '8,5' })
    .rolling({ intercept: [5] })
    .when(throwTo('12,5'), intercept('away-1'));

  expect(needed(after, 'intercept')).toEqual([5]);
  expect(after.carrier).toBe('away-1');
});

test('SK-EXTRA-ARMS: it is no help to a pick-up or a pass', () => {
  const after = given({ home: ['1 8,5 extra-arms', '2 11,5'], away: [], ball: '9,5' })
    .rolling({ 'pick-up': [6], pass: [6], catch: [6] })
    .when(activate('home-1', 'pass'), move('9,5'), pass('11,5'));

  expect([needed(after, 'pick-up'), needed(after, 'pass')]).toEqual([[3], [4]]);
});
