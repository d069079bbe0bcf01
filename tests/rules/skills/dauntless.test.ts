import { expect, test } from 'vitest';
import { activate, block, endTurn, followUp, hit, move, reroll } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed } from '../../support/readings.js';
import { strengths } from '../../support/skill-readings.js';

const ogre = given({ home: ['1 8,5 dauntless'], away: ['1 9,5 st5'] });

test('SK-DAUNTLESS: 2D6 above the higher ST makes his own equal to it, without a question', () => {
  const after = ogre.rolling({ dauntless: [2, 4], block: [3] }).exactly(hit);

  expect(needed(after, 'dauntless')).toEqual([6]);
  expect(strengths(after)).toEqual(['5 v 5']);
});

test('SK-DAUNTLESS: a total equal to that ST is not enough, and the block goes ahead', () => {
  expect(strengths(ogre.rolling({ dauntless: [2, 3], block: [3, 3] }).when(hit))).toEqual(['3 v 5']);
});

test('SK-DAUNTLESS: it lasts for that block alone', () => {
  const after = ogre
    .rolling({ dauntless: [6, 6], block: [3, 3, 3] })
    .when(hit, followUp, endTurn, activate('away-1', 'block'), block('home-1'));

  expect(strengths(after)).toEqual(['5 v 5', '5 v 3']);
});

test('SK-DAUNTLESS: there is no roll against an equal, however many assists that one has', () => {
  const after = given({ home: ['1 8,5 dauntless'], away: ['1 9,5', '2 7,5'] })
    .rolling({ block: [3, 3] })
    .when(hit);

  expect(strengths(after)).toEqual(['3 v 4']);
});

test('SK-DAUNTLESS: assists on both sides are added afterwards', () => {
  const after = given({ home: ['1 8,5 dauntless', '2 10,4', '3 10,6'], away: ['1 9,5 st4', '2 7,5'] })
    .rolling({ dauntless: [1, 4], block: [3, 3] })
    .when(hit);

  expect(strengths(after)).toEqual(['6 v 5']);
});

test('SK-DAUNTLESS, SK-HORNS: he rolls though Horns would make him equal, and adds Horns afterwards', () => {
  const after = given({ home: ['1 7,5 dauntless horns'], away: ['1 9,5 st4'] })
    .rolling({ dauntless: [1, 4], block: [3, 3] })
    .when(activate('home-1', 'blitz'), move('8,5'), block('away-1'));

  expect(strengths(after)).toEqual(['5 v 4']);
});

test('SK-DAUNTLESS, SK-FRENZY: he rolls again for the second block', () => {
  const after = given({ home: ['1 8,5 dauntless frenzy'], away: ['1 9,5 st5'] })
    .rolling({ dauntless: [6, 6, 1, 1], block: [3, 3, 3] })
    .when(hit);

  expect(strengths(after)).toEqual(['5 v 5', '3 v 5']);
});

test('SK-DAUNTLESS, SK-MULTIPLE-BLOCK: against two players he rolls against the sum', () => {
  const after = given({ home: ['1 8,5 dauntless multiple-block'], away: ['1 9,5', '2 9,6'] })
    .rolling({ dauntless: [3, 4], block: [3] })
    .when(activate('home-1', 'block'), block('away-1', 'away-2'));

  expect(needed(after, 'dauntless')).toEqual([7]);
  expect(strengths(after)).toEqual(['6 v 6']);
});

test('SK-DAUNTLESS: it does nothing when he defends', () => {
  const after = given({ home: ['1 8,5 st5'], away: ['1 9,5 dauntless'] })
    .rolling({ block: [3, 3] })
    .when(hit);

  expect(strengths(after)).toEqual(['5 v 3']);
});

test('SK-DAUNTLESS, RR-3: a team re-roll repeats both dice', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5 dauntless'] }, away: ['1 9,5 st5'] })
    .rolling({ dauntless: [1, 1, 3, 3], block: [3] })
    .exactly(hit, reroll('team'));

  expect(strengths(after)).toEqual(['5 v 5']);
  expect(after.state.home.rerolls).toBe(0);
});
