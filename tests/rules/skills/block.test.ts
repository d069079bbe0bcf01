import { expect, test } from 'vitest';
import { hit } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const duel = (home, away) => given({ home: [`1 8,5 ${home}`.trim()], away: [`1 9,5 ${away}`.trim()] });
const both = (after) => ['home-1', 'away-1'].map(after.where);

test('SK-BLOCK: an attacker stays up on Both Down without being asked, so there is no turnover', () => {
  const after = duel('block', '')
    .rolling({ block: [2], armour: HOLDS })
    .exactly(hit);

  expect(both(after)).toEqual(['standing 8,5', 'prone 9,5']);
  expect(waitingFor(after)).toBe('home turn');
});

test('SK-BLOCK: so does a defender', () => {
  const after = duel('', 'block')
    .rolling({ block: [2], armour: HOLDS })
    .exactly(hit);

  expect(both(after)).toEqual(['prone 8,5', 'standing 9,5']);
});

test('SK-BLOCK: if both have it, nobody falls and nobody moves', () => {
  const after = duel('block', 'block')
    .rolling({ block: [2] })
    .exactly(hit);

  expect(both(after)).toEqual(['standing 8,5', 'standing 9,5']);
  expect(waitingFor(after)).toBe('home turn');
});

test.each([
  [1, ['prone 8,5', 'standing 9,5']],
  [5, ['standing 8,5', 'prone 10,5']],
  [6, ['standing 8,5', 'prone 10,5']],
])('SK-BLOCK: it is no help against a %i', (die, expected) => {
  expect(
    both(
      duel('block', 'block')
        .rolling({ block: [die], armour: HOLDS })
        .when(hit),
    ),
  ).toEqual(expected);
});

test('SK-BLOCK, SK-TACKLE: Tackle does not cancel it', () => {
  const after = duel('block tackle', 'block')
    .rolling({ block: [2] })
    .exactly(hit);

  expect(both(after)).toEqual(['standing 8,5', 'standing 9,5']);
});
