import { expect, test } from 'vitest';
import { activate, concede, endTurn, hit, move, useApothecary } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { rollOrder, waitingFor } from '../../support/readings.js';
import { BREAKS, KNOCK_OUT } from '../../support/rolls.js';

const scene = (more = {}) =>
  given({ home: ['1 8,5', '2 18,5'], away: ['1 9,5 regeneration', '2'], ball: '18,5', ...more });
const felled = (injury, more = {}) => scene(more).rolling({ block: [6], armour: BREAKS, injury });
const scores = [activate('home-2', 'move'), move('19,5')];

test.each([
  ['badly-hurt', [4, 6]],
  ['seriously-injured', [5, 6]],
  ['dead', [6, 6]],
])('SK-REGENERATION, SKILL-5: he is %s until the drive ends, and then on 4+ goes to the reserves', (status, injury) => {
  const rolling = (die) =>
    felled(injury)
      .rolling({ regeneration: [die] })
      .when(hit, scores)
      .where('away-1');

  expect(felled(injury).when(hit).where('away-1')).toBe(status);
  expect([rolling(4), rolling(3)]).toEqual(['reserve', status]);
});

test('SK-REGENERATION: he rolls once, and not again after the next drive', () => {
  // With nobody for away to set up, drive follows drive until the match is over.
  const after = felled([6, 6], { away: ['1 9,5 regeneration'] })
    .rolling({ regeneration: [3] })
    .when(hit, scores);

  expect(after.happened('drive-ended').length).toBeGreaterThan(1);
  expect(after.where('away-1')).toBe('dead');
});

test('SK-REGENERATION: it is not for a knock-out', () => {
  expect(
    felled(KNOCK_OUT)
      .rolling({ recovery: [3] })
      .when(hit, scores)
      .where('away-1'),
  ).toBe('knocked-out');
});

test('SK-REGENERATION, APO-3: it comes after the apothecary has failed', () => {
  const after = felled([6, 6], { away: { apothecary: true, players: ['1 9,5 regeneration'] } })
    .rolling({ apothecary: [1], regeneration: [4] })
    .when(hit, useApothecary, scores);

  expect(rollOrder(after).slice(-2)).toEqual(['apothecary', 'regeneration']);
  expect(after.where('away-1')).toBe('reserve');
});

test('SK-REGENERATION, RR-4: it cannot be re-rolled', () => {
  const after = scene({ home: { rerolls: 1, players: ['1 dead regeneration pro', '2 18,5'] } })
    .rolling({ regeneration: [1] })
    .exactly(scores);

  expect(waitingFor(after)).toBe('home setup');
});

test('SK-REGENERATION: he rolls at the final whistle too', () => {
  const after = felled([6, 6], {
    half: 2,
    home: { turn: 8, players: ['1 8,5'] },
    away: { turn: 8, players: ['1 9,5 regeneration'] },
  })
    .rolling({ regeneration: [4] })
    .when(hit, endTurn);

  expect(after.state.phase).toBe('finished');
  expect(after.where('away-1')).toBe('reserve');
});

test('SK-REGENERATION, END-6: and when a coach concedes', () => {
  const after = felled([6, 6])
    .rolling({ regeneration: [4] })
    .when(hit, endTurn, concede);

  expect(after.where('away-1')).toBe('reserve');
});

test('SK-REGENERATION, END-1: it is rolled after the heat, and before recovery from knock-outs', () => {
  const after = scene({ weather: 'sweltering-heat', home: ['1 knocked-out', '2 18,5'], away: ['1 dead regeneration'] })
    .rolling({ 'sweltering-heat': [2], regeneration: [4], recovery: [4] })
    .when(scores);

  expect(rollOrder(after)).toEqual(['sweltering-heat', 'regeneration', 'recovery']);
});
