import { expect, test } from 'vitest';
import { activate, block, endTurn, reroll, run } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';
import { duellists } from '../../support/skill-readings.js';

/** Every step is a rush. */
const rusher = (rerolls = 0) => given({ home: { rerolls, players: ['1 8,5 ma0 sure-feet'] }, away: [] });

test('SK-SURE-FEET: he re-rolls a failed rush, without being asked', () => {
  expect(
    rusher()
      .rolling({ rush: [1, 2] })
      .exactly(run('9,5'))
      .where('home-1'),
  ).toBe('standing 9,5');
});

test('SK-SURE-FEET, RR-7: he does so once in a turn', () => {
  const after = rusher()
    .rolling({ rush: [1, 2, 1], armour: HOLDS })
    .exactly(run('9,5', '10,5'));

  expect(after.where('home-1')).toBe('prone 10,5');
});

test('SK-SURE-FEET, RR-7: he has it again in the next turn', () => {
  const after = rusher()
    .rolling({ rush: [1, 2, 1, 2] })
    .when(run('9,5'), endTurn, endTurn, run('10,5'));

  expect(after.where('home-1')).toBe('standing 10,5');
});

test('SK-SURE-FEET, RR-7: a team re-roll may save the second rush', () => {
  const after = rusher(1)
    .rolling({ rush: [1, 2, 1, 2] })
    .exactly(run('9,5', '10,5'), reroll('team'));

  expect(after.where('home-1')).toBe('standing 10,5');
});

test('SK-SURE-FEET, RR-1: its re-roll stands', () => {
  expect(
    waitingFor(
      rusher(1)
        .rolling({ rush: [1, 1], armour: HOLDS })
        .exactly(run('9,5')),
    ),
  ).toBe('away turn');
});

test('SK-SURE-FEET, BLITZ-1: it serves for the rush that pays for a block', () => {
  const after = given({ home: ['1 8,5 ma0 sure-feet'], away: ['1 9,5'] })
    .rolling({ rush: [1, 2], block: [3] })
    .when(activate('home-1', 'blitz'), block('away-1'));

  expect(duellists(after)).toEqual(['standing 8,5', 'standing 10,5']);
});

test('SK-SURE-FEET: it is no help with a dodge', () => {
  const after = given({ home: ['1 8,5 sure-feet'], away: ['1 9,5'] })
    .rolling({ dodge: [1], armour: HOLDS })
    .exactly(run('7,5'));

  expect(after.where('home-1')).toBe('prone 7,5');
});
