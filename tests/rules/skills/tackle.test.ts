import { expect, test } from 'vitest';
import { hit, reroll, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const marked = (rerolls = 0, skills = '') =>
  given({ home: { rerolls, players: [`1 8,5 dodge ${skills}`.trim()] }, away: ['1 9,5 tackle'] });

test('SK-TACKLE: an opponent who leaves his tackle zone has no re-roll from Dodge, and no worse a roll', () => {
  const after = marked()
    .rolling({ dodge: [2], armour: HOLDS })
    .exactly(run('7,5'));

  expect(needed(after, 'dodge')).toEqual([3]);
  expect(after.where('home-1')).toBe('prone 7,5');
});

test('SK-TACKLE: one tackler among the markers is enough', () => {
  const after = given({ home: ['1 8,5 dodge'], away: ['1 9,5', '2 9,4 tackle'] })
    .rolling({ dodge: [2], armour: HOLDS })
    .exactly(run('7,5'));

  expect(after.where('home-1')).toBe('prone 7,5');
});

test('SK-TACKLE: it does nothing against a dodge into his tackle zone', () => {
  const after = given({ home: ['1 8,5 dodge'], away: ['1 9,5', '2 6,5 tackle'] })
    .rolling({ dodge: [1, 4] })
    .exactly(run('7,5'));

  expect(after.where('home-1')).toBe('standing 7,5');
});

test('SK-TACKLE: a team re-roll still works, and Dodge is kept for a later step', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5 dodge'] }, away: ['1 9,5 tackle', '2 6,6'] })
    .rolling({ dodge: [1, 4, 1, 3] })
    .exactly(run('7,5', '7,4'), reroll('team'));

  expect(after.where('home-1')).toBe('standing 7,4');
});

test('SK-TACKLE, SK-PRO: Pro still works', () => {
  const after = marked(0, 'pro')
    .rolling({ dodge: [1, 3], pro: [4] })
    .exactly(run('7,5'), reroll('pro'));

  expect(after.where('home-1')).toBe('standing 7,5');
});

test('SK-TACKLE: a player whom he blocks cannot use Dodge against Defender Stumbles', () => {
  const after = given({ home: ['1 8,5 tackle'], away: ['1 9,5 dodge'] })
    .rolling({ block: [5], armour: HOLDS })
    .when(hit);

  expect(after.where('away-1')).toBe('prone 10,5');
});

test('SK-TACKLE, SKILL-7: it does nothing when he only assists', () => {
  const after = given({ home: ['1 8,5', '2 9,4 tackle'], away: ['1 9,5 dodge'] })
    .rolling({ block: [5, 5] })
    .when(hit);

  expect(after.where('away-1')).toBe('standing 10,5');
});
