import { expect, test } from 'vitest';
import { throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';

const passer = (ruleset, skills, to) => given({ ruleset, home: [`1 2,5 ${skills}`, `2 ${to}`], away: [], ball: '2,5' });

test.each([
  ['classic', 'Quick Pass', '5,5', 2],
  ['classic', 'Short Pass', '8,5', 3],
  ['classic', 'Long Pass', '12,5', 4],
  ['classic', 'Long Bomb', '14,5', 5],
  ['sevens', 'Quick Pass', '5,5', 3],
])('SK-ACCURATE: in %s he has +1 to a %s', (ruleset, _, to, die) => {
  const after = passer(ruleset, 'accurate', to)
    .rolling({ pass: [die], catch: [3] })
    .exactly(throwTo(to));

  expect(needed(after, 'pass')).toEqual([die]);
  expect(after.carrier).toBe('home-2');
});

test('SK-ACCURATE, SKILL-4: it adds to Strong Arm', () => {
  const after = passer('classic', 'accurate strong-arm', '12,5')
    .rolling({ pass: [3], catch: [3] })
    .when(throwTo('12,5'));

  expect(needed(after, 'pass')).toEqual([3]);
});

test('SK-ACCURATE, PASS-6: it counts against a fumble', () => {
  // A 2 on a Long Pass would total 1 without it.
  const after = passer('classic', 'accurate', '12,5')
    .rolling({ pass: [2], scatter: [5, 5, 5], bounce: [5] })
    .when(throwTo('12,5'));

  expect(after.happened('pass-thrown')).toMatchObject([{ accuracy: 'inaccurate' }]);
});

test('SK-ACCURATE: it is no help to a catch', () => {
  const after = given({ home: ['1 8,5', '2 11,5 accurate'], away: [], ball: '8,5' })
    .rolling({ pass: [6], catch: [6] })
    .when(throwTo('11,5'));

  expect(needed(after, 'catch')).toEqual([3]);
});
