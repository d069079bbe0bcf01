import { expect, test } from 'vitest';
import { activate, boot, hit } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { HOLDS } from '../../support/rolls.js';
import { bonuses, strengths } from '../../support/skill-readings.js';

/** home-2 is next to the defender, and marked by away-2. */
const attack = (helper) => given({ home: ['1 8,5', `2 10,4 ${helper}`], away: ['1 9,5', '2 11,3'] });

test('SK-GUARD, BLOCK-4: he assists an attack while another opponent marks him', () => {
  expect(
    strengths(
      attack('guard')
        .rolling({ block: [3, 3] })
        .when(hit),
    ),
  ).toEqual(['4 v 3']);
  expect(
    strengths(
      attack('standing')
        .rolling({ block: [3] })
        .when(hit),
    ),
  ).toEqual(['3 v 3']);
});

test('SK-GUARD: he assists a defence in the same way', () => {
  const after = given({ home: ['1 8,5', '2 6,3'], away: ['1 9,5', '2 7,4 guard'] })
    .rolling({ block: [3, 3] })
    .when(hit);

  expect(strengths(after)).toEqual(['3 v 4']);
});

test('SK-GUARD: unmarked, he is still one assist', () => {
  const after = given({ home: ['1 8,5', '2 10,4 guard'], away: ['1 9,5'] })
    .rolling({ block: [3, 3] })
    .when(hit);

  expect(strengths(after)).toEqual(['4 v 3']);
});

test('SK-GUARD: he must be next to the opposing player', () => {
  const after = given({ home: ['1 8,5', '2 7,5 guard'], away: ['1 9,5'] })
    .rolling({ block: [3] })
    .when(hit);

  expect(strengths(after)).toEqual(['3 v 3']);
});

test('SK-GUARD, SKILL-5: he does not assist while he is prone', () => {
  expect(
    strengths(
      attack('guard prone')
        .rolling({ block: [3] })
        .when(hit),
    ),
  ).toEqual(['3 v 3']);
});

test('SK-GUARD, SKILL-6: nor once he has lost his tackle zone', () => {
  const after = attack('guard bone-head')
    .rolling({ 'bone-head': [1], block: [3] })
    .when(activate('home-2', 'move'), hit);

  expect(strengths(after)).toEqual(['3 v 3']);
});

test.each([
  ['the fouler', { home: ['1 8,5', '2 10,4 guard'], away: ['1 9,5 prone', '2 11,3'] }],
  ['the victim', { home: ['1 8,5', '2 6,3'], away: ['1 9,5 prone', '2 7,4 guard'] }],
])('SK-GUARD, FOUL-3: it is no help to %s in a foul', (_, teams) => {
  expect(bonuses(given(teams).rolling({ armour: HOLDS }).when(boot), 'armour')).toEqual([0]);
});
