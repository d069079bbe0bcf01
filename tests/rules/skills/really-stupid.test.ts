import { expect, test } from 'vitest';
import { activate, endTurn, move } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { needed, waitingFor } from '../../support/readings.js';

const acts = activate('home-1', 'move');
const scene = (others = [], more = {}) => given({ home: ['1 8,5 really-stupid', ...others], away: ['1 9,5'], ...more });
const needs = (troll, ...before) =>
  needed(troll.rolling({ 'really-stupid': [6] }).when(...before, acts), 'really-stupid');
const walksAway = [activate('away-1', 'move'), move('10,5')];

test('SK-REALLY-STUPID, TO-11: alone he needs 4+, or he does nothing, with no turnover', () => {
  expect(
    waitingFor(
      scene()
        .rolling({ 'really-stupid': [4] })
        .exactly(acts),
    ),
  ).toBe('home activation');
  expect(
    waitingFor(
      scene()
        .rolling({ 'really-stupid': [3] })
        .exactly(acts),
    ),
  ).toBe('home turn');
});

test('SK-REALLY-STUPID, MOVE-3: failing costs him his tackle zone until he next passes', () => {
  const lost = scene()
    .rolling({ 'really-stupid': [3] })
    .when(acts, endTurn, walksAway);
  const regained = scene()
    .rolling({ 'really-stupid': [3, 4], dodge: [6] })
    .when(acts, endTurn, endTurn, acts, endTurn, walksAway);

  expect([lost, regained].map((after) => after.rolls('dodge').length)).toEqual([0, 1]);
});

test('SK-REALLY-STUPID, TURN-4: the declared action is spent for the team', () => {
  expect(
    scene(['2 2,2'])
      .rolling({ 'really-stupid': [3] })
      .refuses(activate('home-1', 'blitz'), activate('home-2', 'blitz')).rule,
  ).toBe('ACT-3');
});

test.each([
  ['a standing team-mate next to him', 2, ['2 7,4']],
  ['two of them', 2, ['2 7,4', '3 7,5']],
  ['a Bone-head', 2, ['2 7,5 bone-head']],
  ['a team-mate two squares away', 4, ['2 6,5']],
  ['a prone team-mate', 4, ['2 7,5 prone']],
  ['a Really Stupid team-mate', 4, ['2 7,5 really-stupid']],
])('SK-REALLY-STUPID: with %s he needs %i+', (_, die, others) => {
  expect(needs(scene(others))).toEqual([die]);
});

test('SK-REALLY-STUPID: a team-mate who has lost his tackle zone is no help', () => {
  expect(needs(scene(['2 7,5 bone-head']).rolling({ 'bone-head': [1] }), activate('home-2', 'move'))).toEqual([4]);
});

test('SK-REALLY-STUPID, SKILL-5: a prone player rolls too, and stays down if he fails', () => {
  const after = scene([], { home: ['1 8,5 prone really-stupid'] })
    .rolling({ 'really-stupid': [3] })
    .when(acts);

  expect(after.where('home-1')).toBe('prone 8,5');
});
