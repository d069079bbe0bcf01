import { expect, test } from 'vitest';
import { decline, hit, kick, run, useApothecary } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { atKickOff, LANDS } from '../../support/kick-offs.js';
import { rollOrder, waitingFor } from '../../support/readings.js';
import { BREAKS, KNOCK_OUT, STUN } from '../../support/rolls.js';

const felled = (more = {}) =>
  given({ home: ['1 8,5'], away: ['1 9,5 thick-skull'], ...more }).rolling({
    block: [6],
    armour: BREAKS,
    injury: KNOCK_OUT,
  });

test.each([
  ['sevens', 4, 'stunned 10,5'],
  ['sevens', 3, 'knocked-out'],
  ['classic', 4, 'stunned 10,5'],
  ['classic', 3, 'knocked-out'],
])('SK-THICK-SKULL, SKILL-5: in %s, after a knock-out and a %i, he is %s', (ruleset, die, result) => {
  expect(
    felled({ ruleset })
      .rolling({ 'thick-skull': [die] })
      .when(hit)
      .where('away-1'),
  ).toBe(result);
});

test('SK-THICK-SKULL: there is no roll for any other injury', () => {
  expect(felled().rolling({ injury: STUN }).when(hit).where('away-1')).toBe('stunned 10,5');
  expect(
    felled()
      .rolling({ injury: [4, 6] })
      .when(hit)
      .where('away-1'),
  ).toBe('badly-hurt');
});

test('SK-THICK-SKULL, BLOCK-13: in the crowd, success means the reserves', () => {
  const after = given({ home: ['1 8,1'], away: ['1 8,0 thick-skull'] })
    .rolling({ block: [3], injury: KNOCK_OUT, 'thick-skull': [4] })
    .when(hit);

  expect(after.where('away-1')).toBe('reserve');
});

test('SK-THICK-SKULL, APO-2: it is rolled before his coach decides on the apothecary', () => {
  const after = felled({ away: { apothecary: true, players: ['1 9,5 thick-skull'] } })
    .rolling({ 'thick-skull': [3], apothecary: [4] })
    .when(hit, useApothecary);

  expect(rollOrder(after)).toEqual(['block', 'armour', 'injury', 'thick-skull', 'apothecary']);
  expect(after.where('away-1')).toBe('prone 10,5');
});

test('SK-THICK-SKULL, RR-4: it cannot be re-rolled', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5 thick-skull pro'] }, away: ['1 9,5'] })
    .rolling({ dodge: [1], armour: BREAKS, injury: KNOCK_OUT, 'thick-skull': [1] })
    .exactly(run('7,5'), decline);

  expect(waitingFor(after)).toBe('away turn');
});

test('SK-THICK-SKULL, KO-14: it serves against a rock', () => {
  const after = atKickOff({ away: ['1 13,4 thick-skull', '2 13,5', '3 13,6'] })
    .rolling({ 'kick-off': [5, 6], 'throw-a-rock': [6, 6, 1, 1, 1], injury: KNOCK_OUT, 'thick-skull': [4], ...LANDS })
    .when(kick('16,5'));

  expect(after.happened('injured')).toMatchObject([{ player: 'away-1', status: 'stunned' }]);
});
