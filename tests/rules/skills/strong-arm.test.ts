import { expect, test } from 'vitest';
import { throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';

const passer = (ruleset, to, more = {}) =>
  given({ ruleset, home: ['1 2,5 strong-arm', `2 ${to}`], away: [], ball: '2,5', ...more });
const ACCURATE = { pass: [6], catch: [6] };

test.each([
  ['nothing to a Quick Pass', '5,5', 3],
  ['+1 to a Short Pass', '8,5', 3],
  ['+1 to a Long Pass', '12,5', 4],
  ['+1 to a Long Bomb', '14,5', 5],
])('SK-STRONG-ARM: it adds %s', (_, to, die) => {
  expect(needed(passer('classic', to).rolling(ACCURATE).exactly(throwTo(to)), 'pass')).toEqual([die]);
});

test('SK-STRONG-ARM, S7-20: in Sevens what measures as Quick counts as Short, and has the +1', () => {
  expect(needed(passer('sevens', '5,5').rolling(ACCURATE).when(throwTo('5,5')), 'pass')).toEqual([3]);
});

test("SK-STRONG-ARM, PASS-4: a Stunty player's Quick Pass has it too", () => {
  const after = passer('classic', '5,5', { home: ['1 2,5 strong-arm stunty', '2 5,5'] })
    .rolling(ACCURATE)
    .when(throwTo('5,5'));

  expect(needed(after, 'pass')).toEqual([3]);
});

test('SK-STRONG-ARM, S7-19: it does not extend his range', () => {
  expect(passer('classic', '16,5').refuses(throwTo('16,5')).rule).toBe('PASS-3');
  expect(passer('sevens', '13,5').refuses(throwTo('13,5')).rule).toBe('S7-19');
});

test('SK-STRONG-ARM, WEA-6: it does not lift the limit of a blizzard', () => {
  expect(passer('classic', '9,5', { weather: 'blizzard' }).refuses(throwTo('9,5')).rule).toBe('WEA-6');
});

test('SK-STRONG-ARM: it is no help to a catch', () => {
  const after = passer('sevens', '5,5', { home: ['1 2,5', '2 5,5 strong-arm'] })
    .rolling(ACCURATE)
    .when(throwTo('5,5'));

  expect(needed(after, 'catch')).toEqual([3]);
});
