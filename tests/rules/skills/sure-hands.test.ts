import { expect, test } from 'vitest';
import { activate, handOff, hit, reroll, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { turnovers } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = given({ home: ['1 8,5 sure-hands'], away: [], ball: '9,5' });

test('SK-SURE-HANDS: he re-rolls a failed pick-up, without being asked', () => {
  const after = scene.rolling({ 'pick-up': [2, 3] }).exactly(run('9,5', '10,5'));

  expect(after).toMatchObject({ carrier: 'home-1', ball: '10,5', active: 'home' });
});

test('SK-SURE-HANDS: failing twice is a turnover', () => {
  expect(turnovers(scene.rolling({ 'pick-up': [2, 2], bounce: [5] }).exactly(run('9,5')))).toEqual(['TO-3']);
});

test('SK-SURE-HANDS: it is no help with a catch', () => {
  const after = given({ home: ['1 8,5', '2 9,5 sure-hands'], away: [], ball: '8,5' })
    .rolling({ catch: [2], bounce: [5] })
    .exactly(activate('home-1', 'hand-off'), handOff('home-2'));

  expect(after.carrier).toBeNull();
});

test('SK-SURE-HANDS, RR-7: it costs no team re-roll, and leaves the turn its one', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5 ma1 sure-hands'] }, away: [], ball: '9,5' })
    .rolling({ 'pick-up': [2, 3], rush: [1, 2] })
    .exactly(run('9,5', '10,5'), reroll('team'));

  expect(after).toMatchObject({ carrier: 'home-1', ball: '10,5' });
});

test('SK-SURE-HANDS, SK-STRIP-BALL: he keeps the ball when Strip Ball pushes him', () => {
  const after = given({ home: ['1 8,5 strip-ball'], away: ['1 9,5 sure-hands'], ball: '9,5' })
    .rolling({ block: [3] })
    .when(hit);

  expect(after).toMatchObject({ carrier: 'away-1', ball: '10,5' });
});

test('SK-SURE-HANDS, GEN-7: he still drops it when he is knocked down', () => {
  const after = given({ home: ['1 8,5 strip-ball'], away: ['1 9,5 sure-hands'], ball: '9,5' })
    .rolling({ block: [6], armour: HOLDS, bounce: [5] })
    .when(hit);

  expect(after).toMatchObject({ carrier: null, ball: '11,5' });
});
