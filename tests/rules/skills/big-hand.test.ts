import { expect, test } from 'vitest';
import { activate, handOff, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, turnovers } from '../../support/readings.js';

test.each([1, 6])('SK-BIG-HAND: with AG %i he picks up the ball on 2+', (ag) => {
  const scene = given({ home: [`1 8,5 ag${ag} big-hand`], away: [], ball: '9,5' });

  expect(scene.rolling({ 'pick-up': [2] }).exactly(run('9,5')).carrier).toBe('home-1');
  expect(turnovers(scene.rolling({ 'pick-up': [1], bounce: [5] }).when(run('9,5')))).toEqual(['TO-3']);
});

test('SK-BIG-HAND, WEA-5: tackle zones and rain make no difference', () => {
  const after = given({ weather: 'pouring-rain', home: ['1 8,5 big-hand'], away: ['1 10,4', '2 10,6'], ball: '9,5' })
    .rolling({ 'pick-up': [2] })
    .when(run('9,5'));

  expect(after.carrier).toBe('home-1');
});

test('SK-BIG-HAND: it is no help to a catch', () => {
  const after = given({ home: ['1 8,5', '2 9,5 ag1 big-hand'], away: [], ball: '8,5' })
    .rolling({ catch: [6] })
    .when(activate('home-1', 'hand-off'), handOff('home-2'));

  expect(needed(after, 'catch')).toEqual([5]);
});
