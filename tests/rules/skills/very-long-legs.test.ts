import { expect, test } from 'vitest';
import { activate, intercept, leap, moveTo, throwTo } from '../../support/actions.js';
import { given, square } from '../../support/given.js';
import { needed } from '../../support/readings.js';

test('SK-VERY-LONG-LEGS: he has +1 to intercept', () => {
  const after = given({ home: ['1 8,5'], away: ['1 10,5 very-long-legs'], ball: '8,5' })
    .rolling({ intercept: [5] })
    .when(throwTo('12,5'), intercept('away-1'));

  expect(needed(after, 'intercept')).toEqual([5]);
  expect(after.carrier).toBe('away-1');
});

test('SK-VERY-LONG-LEGS: he has +1 MA, so his eighth square is his first rush', () => {
  const after = given({ home: ['1 2,5 very-long-legs'], away: [] })
    .rolling({ rush: [2] })
    .when(activate('home-1', 'move'), moveTo('10,5'));

  expect(after.player('home-1')).toMatchObject({ ma: 7, av: 8, at: square('10,5') });
});

test('SK-VERY-LONG-LEGS: it is no help to a leap', () => {
  const after = given({ home: ['1 8,5 very-long-legs leap'], away: [] })
    .rolling({ leap: [6] })
    .when(activate('home-1', 'move'), leap('10,5'));

  expect(needed(after, 'leap')).toEqual([4]);
});

test('SK-VERY-LONG-LEGS: it is no help to a catch', () => {
  const after = given({ home: ['1 8,5', '2 11,5 very-long-legs'], away: [], ball: '8,5' })
    .rolling({ pass: [6], catch: [6] })
    .when(throwTo('11,5'));

  expect(needed(after, 'catch')).toEqual([3]);
});
