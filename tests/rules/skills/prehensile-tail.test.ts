import { expect, test } from 'vitest';
import { activate, endTurn, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';

/** What a dodge from 8,5 to 7,5 needs. With no skills, that is 3. */
const dodging = (away, dodger = '1 8,5') =>
  needed(
    given({ home: [dodger], away })
      .rolling({ dodge: [6] })
      .exactly(run('7,5')),
    'dodge',
  );

test('SK-PREHENSILE-TAIL: a dodge out of his tackle zone has -1', () => {
  expect(dodging(['1 9,5 prehensile-tail'])).toEqual([4]);
});

test('SK-PREHENSILE-TAIL: several tails add up', () => {
  expect(dodging(['1 9,5 prehensile-tail', '2 9,4 prehensile-tail'])).toEqual([5]);
});

test('SK-PREHENSILE-TAIL, SK-STUNTY: Stunty does not ignore it', () => {
  expect(dodging(['1 8,4 prehensile-tail'], '1 8,5 stunty')).toEqual([4]);
});

test('SK-PREHENSILE-TAIL: a dodge into his tackle zone has only the usual -1', () => {
  expect(dodging(['1 9,5', '2 6,5 prehensile-tail'])).toEqual([4]);
});

test('SK-PREHENSILE-TAIL, SKILL-5: it does nothing while he is prone', () => {
  expect(dodging(['1 9,5', '2 9,4 prone prehensile-tail'])).toEqual([3]);
});

test('SK-PREHENSILE-TAIL, SKILL-6: it does nothing once he has lost his tackle zone', () => {
  const after = given({ active: 'away', home: ['1 8,5'], away: ['1 9,5', '2 9,4 prehensile-tail bone-head'] })
    .rolling({ 'bone-head': [1], dodge: [6] })
    .when(activate('away-2', 'move'), endTurn, run('7,5'));

  expect(needed(after, 'dodge')).toEqual([3]);
});
