import { expect, test } from 'vitest';
import { activate, handOff, intercept, run, throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';

test('SK-NERVES-OF-STEEL: he passes as if unmarked', () => {
  const after = given({
    ruleset: 'classic',
    home: ['1 8,5 nerves-of-steel', '2 11,5'],
    away: ['1 7,4', '2 7,6'],
    ball: '8,5',
  })
    .rolling({ pass: [3], catch: [3] })
    .exactly(throwTo('11,5'));

  expect(needed(after, 'pass')).toEqual([3]);
  expect(after.carrier).toBe('home-2');
});

test('SK-NERVES-OF-STEEL: he catches as if unmarked', () => {
  const after = given({ home: ['1 8,5', '2 11,5 nerves-of-steel'], away: ['1 12,4', '2 12,6'], ball: '8,5' })
    .rolling({ pass: [6], catch: [3] })
    .exactly(throwTo('11,5'));

  expect(needed(after, 'catch')).toEqual([3]);
  expect(after.carrier).toBe('home-2');
});

test('SK-NERVES-OF-STEEL: he intercepts as if unmarked', () => {
  const after = given({ home: ['1 4,5', '2 6,6'], away: ['1 6,5 ag5 nerves-of-steel'], ball: '4,5' })
    .rolling({ intercept: [4] })
    .exactly(throwTo('8,5'), intercept('away-1'));

  expect(needed(after, 'intercept')).toEqual([4]);
  expect(after.carrier).toBe('away-1');
});

test('SK-NERVES-OF-STEEL: tackle zones still count on a pick-up and a dodge', () => {
  const after = given({ home: ['1 8,5 nerves-of-steel'], away: ['1 9,5'], ball: '8,4' })
    .rolling({ dodge: [4], 'pick-up': [4] })
    .exactly(run('8,4'));

  expect([needed(after, 'dodge'), needed(after, 'pick-up')]).toEqual([[4], [4]]);
});

test('SK-NERVES-OF-STEEL, SK-FOUL-APPEARANCE: Foul Appearance still counts', () => {
  const after = given({ home: ['1 8,5', '2 9,5 nerves-of-steel'], away: ['1 10,5 foul-appearance'], ball: '8,5' })
    .rolling({ catch: [4] })
    .exactly(activate('home-1', 'hand-off'), handOff('home-2'));

  expect(needed(after, 'catch')).toEqual([4]);
});
