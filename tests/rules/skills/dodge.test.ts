import { expect, test } from 'vitest';
import {
  activate,
  block,
  decline,
  endTurn,
  hit,
  move,
  reroll,
  run,
  standingAnswer,
  useSkill,
} from '../../support/actions.js';
import { given } from '../../support/given.js';
import { HOLDS } from '../../support/rolls.js';

const dodger = given({ home: ['1 8,5 dodge', '2 10,5 dodge'], away: ['1 9,5'] });
const target = given({ home: ['1 8,5'], away: ['1 9,5 dodge'] });

test('SK-DODGE: he re-rolls a failed dodge, without being asked', () => {
  const after = dodger.rolling({ dodge: [2, 3] }).exactly(run('7,5'));

  expect(after.where('home-1')).toBe('standing 7,5');
});

test('SK-DODGE, RR-7: he does so once in a turn', () => {
  const after = dodger.rolling({ dodge: [1, 6, 1], armour: HOLDS }).exactly(run('8,4', '7,4'));

  expect(after.where('home-1')).toBe('prone 7,4');
});

test('SK-DODGE: a team re-roll may save the second failure', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5 dodge'] }, away: ['1 9,5'] })
    .rolling({ dodge: [1, 6, 1, 6] })
    .exactly(run('8,4', '7,4'), reroll('team'));

  expect(after.where('home-1')).toBe('standing 7,4');
});

test('SK-DODGE: each player has his own re-roll, and has it again in the next turn', () => {
  const after = dodger
    .rolling({ dodge: [1, 6, 1, 6, 1, 6] })
    .when(run('8,4'), activate('home-2', 'move'), move('11,5'), endTurn, endTurn, run('7,4'));

  expect(['home-1', 'home-2'].map(after.where)).toEqual(['standing 7,4', 'standing 11,5']);
});

test('SK-DODGE: it is no help with a rush', () => {
  const after = given({ home: ['1 8,5 ma0 dodge'], away: [] })
    .rolling({ rush: [1], armour: HOLDS })
    .exactly(run('9,5'));

  expect(after.where('home-1')).toBe('prone 9,5');
});

test('SK-DODGE, BLOCK-7: his coach chooses whether Defender Stumbles is only a push', () => {
  const stumbles = target.rolling({ block: [5] });

  expect(stumbles.exactly(hit).decision).toMatchObject({ side: 'away', kind: 'skill', about: 'away-1' });
  expect(stumbles.when(hit, useSkill('dodge', 'away-1')).where('away-1')).toBe('standing 10,5');
  expect(stumbles.rolling({ armour: HOLDS }).when(hit, decline).where('away-1')).toBe('prone 10,5');
});

test('SK-DODGE: it is no help against Defender Down', () => {
  expect(
    target
      .rolling({ block: [6], armour: HOLDS })
      .when(hit)
      .where('away-1'),
  ).toBe('prone 10,5');
});

test('SK-DODGE: it serves against every block, and still leaves him his re-roll', () => {
  const after = given({ home: ['1 8,5', '2 11,5'], away: ['1 9,5 dodge'] })
    .rolling({ block: [5, 5], dodge: [1, 6] })
    .when(hit, activate('home-2', 'block'), block('away-1'), endTurn, activate('away-1', 'move'), move('10,4'));

  expect(after.where('away-1')).toBe('standing 10,4');
});

test('SK-DODGE: an absent coach uses it against Defender Stumbles', () => {
  expect(
    target
      .rolling({ block: [5] })
      .when(hit)
      .where('away-1'),
  ).toBe('standing 10,5');
});

test('SK-DODGE, SKILL-2: a coach who always uses it is not asked', () => {
  const after = target.rolling({ block: [5] }).when(endTurn, standingAnswer('dodge', 'always'), endTurn, hit);

  expect(after.asked).not.toContain('away skill');
  expect(after.where('away-1')).toBe('standing 10,5');
});

test('SK-DODGE, SK-TACKLE: Tackle cancels the re-roll', () => {
  const after = given({ home: ['1 8,5 dodge'], away: ['1 9,5 tackle'] })
    .rolling({ dodge: [2], armour: HOLDS })
    .exactly(run('7,5'));

  expect(after.where('home-1')).toBe('prone 7,5');
});

test('SK-DODGE, SK-TACKLE: Tackle cancels it against Defender Stumbles, and his coach is not asked', () => {
  const after = given({ home: ['1 8,5 tackle'], away: ['1 9,5 dodge'] })
    .rolling({ block: [5], armour: HOLDS })
    .when(hit);

  expect(after.where('away-1')).toBe('prone 10,5');
  expect(after.asked).not.toContain('away skill');
});

test('SK-DODGE: using it against Defender Stumbles does not spend the re-roll of that turn', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5 dodge'] })
    .rolling({ block: [5] })
    .when(hit);

  expect(after.where('away-1')).toBe('standing 10,5');
  expect(after.player('away-1').skillsUsed).toEqual([]);
});
