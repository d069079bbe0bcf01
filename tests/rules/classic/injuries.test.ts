import { expect, test } from 'vitest';
import { endTurn, hit, useApothecary } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { rollOrder } from '../../support/readings.js';
import { BREAKS, STUN } from '../../support/rolls.js';

/** home-1 knocks away-1 back to 10,5 and breaks his armour. */
const broken = ({ attacker = '', victim = '', ...team } = {}) =>
  given({
    ruleset: 'classic',
    home: [`1 8,5 ${attacker}`.trim()],
    away: { ...team, players: [`1 9,5 ${victim}`.trim()] },
  }).rolling({ block: [6], armour: BREAKS });

test.each([
  [1, 1, 'stunned 10,5'],
  [3, 4, 'stunned 10,5'],
  [4, 4, 'knocked-out'],
  [4, 5, 'knocked-out'],
])('INJ-3: %i and %i leave him %s, with no casualty roll', (first, second, outcome) => {
  const after = broken()
    .rolling({ injury: [first, second] })
    .when(hit);

  expect(after.where('away-1')).toBe(outcome);
});

test.each([
  [1, 'badly-hurt'],
  [2, 'badly-hurt'],
  [3, 'badly-hurt'],
  [4, 'seriously-injured'],
  [5, 'seriously-injured'],
  [6, 'dead'],
])('INJ-3, INJ-4: from 10 to 12 he is a casualty, and a %i then leaves him %s', (die, outcome) => {
  for (const first of [4, 5, 6]) {
    const after = broken()
      .rolling({ injury: [first, 6], casualty: [die] })
      .when(hit);

    expect(after.where('away-1')).toBe(outcome);
  }
});

test('INJ-3, INJ-4: Mighty Blow and Stunty turn an 8 into a casualty, and add nothing to the next die', () => {
  const after = broken({ attacker: 'mighty-blow', victim: 'stunty' })
    .rolling({ injury: [4, 4], casualty: [3] })
    .when(hit);

  expect(after.where('away-1')).toBe('badly-hurt');
});

test.each([
  [1, 'dead'],
  [2, 'prone 10,5'],
])('APO-2, APO-3: the apothecary follows the casualty roll, and his %i leaves the player %s', (die, outcome) => {
  const after = broken({ apothecary: true })
    .rolling({ injury: [5, 5], casualty: [6], apothecary: [die] })
    .when(hit, useApothecary);

  expect(rollOrder(after).slice(-3)).toEqual(['injury', 'casualty', 'apothecary']);
  expect(after.where('away-1')).toBe(outcome);
  expect(after.state.away.apothecary).toBe(false);
});

test('S7-9: here too a stunned player spends his next action turning face up', () => {
  const after = broken().rolling({ injury: STUN }).when(hit, endTurn);

  expect(after.player('away-1')).toMatchObject({ status: 'prone', acted: true });
});
