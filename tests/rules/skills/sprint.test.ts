import { expect, test } from 'vitest';
import { activate, block, endActivation, move, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const sprinter = given({ home: ['1 8,5 ma1 sprint'], away: [] });
const FOUR = ['9,5', '10,5', '11,5', '12,5'];

test('SK-SPRINT, MOVE-8: he may rush three times, and rolls for each', () => {
  const after = sprinter.rolling({ rush: [2, 2, 2] }).exactly(run(...FOUR));

  expect(needed(after, 'rush')).toEqual([2, 2, 2]);
  expect(after.where('home-1')).toBe('standing 12,5');
});

test('SK-SPRINT: he may not rush four times', () => {
  expect(sprinter.refuses(run(...FOUR, '13,5')).rule).toBe('MOVE-8');
});

test('SK-SPRINT: the third rush can fell him', () => {
  expect(
    sprinter
      .rolling({ rush: [2, 2, 1], armour: HOLDS })
      .exactly(run(...FOUR))
      .where('home-1'),
  ).toBe('prone 12,5');
});

test('SK-SPRINT, SKILL-2: he may stop after two', () => {
  const after = sprinter.rolling({ rush: [2, 2] }).exactly(run('9,5', '10,5', '11,5'), endActivation);

  expect(after.where('home-1')).toBe('standing 11,5');
});

test('SK-SPRINT, BLITZ-1: the third rush may pay for the block of a Blitz', () => {
  const after = given({ home: ['1 6,5 ma0 sprint'], away: ['1 9,5'] })
    .rolling({ rush: [2, 2, 2], block: [3] })
    .when(activate('home-1', 'blitz'), move('7,5', '8,5'), block('away-1'));

  expect(after.where('away-1')).toBe('standing 10,5');
});
