import { describe, expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/rulesets/rulesets.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { checkSheet, lineupOf } from '../../src/rules/teams/check.js';

/** `sheet('human', { lineman: 3 })` */
function sheet(race, squad, extras = {}) {
  const positions = Object.entries(squad).flatMap(([position, count]) => Array(count).fill(position));
  return { name: 'Trialists', race, players: positions.map((position, number) => ({ number, position })), ...extras };
}

const check = (race, squad, extras = {}) => checkSheet(sevens, sheet(race, squad, extras));
/** Three Human linemen at 50 and one point of Fan Factor at 20 cost 170. */
const trio = (extras = {}) => check('human', { lineman: 3 }, extras);
const faults = ({ problems }) => problems.map(({ rule, code }) => `${rule} ${code}`);

test('TEAM-1: what a new team leaves of its 600 is its treasury', () => {
  expect(trio()).toMatchObject({ legal: true, cost: 170, treasury: 430, problems: [] });
});

test('TEAM-1: it may spend all 600, and no more', () => {
  expect(check('human', { lineman: 10 }, { fanFactor: 5 })).toMatchObject({ legal: true, treasury: 0 });
  expect(faults(check('human', { lineman: 9, catcher: 1 }, { fanFactor: 5 }))).toEqual(['TEAM-1 over-budget']);
});

test('TEAM-1: a new team cannot claim a treasury, and a veteran team has no budget', () => {
  expect(faults(trio({ treasury: 500 }))).toEqual(['TEAM-1 wrong-treasury']);
  expect(check('human', { lineman: 6, blitzer: 4 }, { veteran: true })).toMatchObject({ legal: true, cost: 680 });
});

test.each([
  [2, ['TEAM-2 too-few-players']],
  [3, []],
  [10, []],
  [11, ['TEAM-2 too-many-players']],
])('TEAM-2: a squad of %i has the faults %j', (lineman, expected) => {
  expect(faults(check('human', { lineman }))).toEqual(expected);
});

test('TEAM-2: a position has its limit', () => {
  expect(check('human', { lineman: 1, thrower: 2 }).legal).toBe(true);
  expect(faults(check('human', { thrower: 3 }))).toEqual(['TEAM-2 too-many-of-position']);
});

test('TEAM-2: all are of one known race', () => {
  expect(faults(check('human', { lineman: 3, 'black-orc-blocker': 1 }))).toEqual(['TEAM-2 unknown-position']);
  expect(faults(check('teapot', { lineman: 3 }))).toEqual(['TEAM-2 unknown-race']);
});

test('TEAM-2: no two wear the same number', () => {
  const players = [4, 5, 4].map((number) => ({ number, position: 'lineman' }));

  expect(faults(trio({ players }))).toEqual(['TEAM-2 duplicate-number']);
});

test.each([
  ['chaos', { beastman: 3, troll: 1 }, false],
  ['chaos', { beastman: 3, troll: 1, minotaur: 1 }, true],
  ['goblin', { goblin: 3, troll: 2 }, false],
  ['goblin', { goblin: 3, troll: 3 }, true],
  ['halfling', { halfling: 3, treeman: 2 }, false],
  ['ogre', { ogre: 4 }, false],
])('TEAM-3: Big Guys of every kind count together (%s, %j, too many: %s)', (race, squad, tooMany) => {
  expect(faults(check(race, squad)).includes('TEAM-3 too-many-big-guys')).toBe(tooMany);
});

test('TEAM-4: Fan Factor runs from 1 to 9, at 20 a point', () => {
  expect(trio({ fanFactor: 9 })).toMatchObject({ legal: true, cost: 150 + 9 * 20 });
  for (const fanFactor of [0, 10]) expect(faults(trio({ fanFactor }))).toEqual(['TEAM-4 fan-factor-out-of-range']);
});

test("TEAM-4: a veteran team's may have grown past 9, in a league that rolls for it", () => {
  expect(trio({ fanFactor: 10, veteran: true }).legal).toBe(true);
});

test.each([
  [{ assistantCoaches: 2 }, 100],
  [{ cheerleaders: 3 }, 150],
  [{ apothecary: true }, 50],
])('TEAM-5: %j costs %i', (staff, price) => {
  expect(trio(staff)).toMatchObject({ legal: true, cost: 170 + price });
});

test('TEAM-5, APO-1: a team led by a necromancer has no apothecary', () => {
  expect(faults(check('undead', { ghoul: 3 }, { apothecary: true }))).toEqual(['TEAM-5 apothecary-not-allowed']);
});

test('TEAM-6, S7-7: no team, new or veteran, has bought re-rolls', () => {
  expect(faults(trio({ rerolls: 1 }))).toEqual(['TEAM-6 rerolls-not-for-sale']);
  expect(faults(trio({ rerolls: 1, veteran: true }))).toEqual(['TEAM-6 rerolls-not-for-sale']);
  expect(trio({ rerolls: 0 }).legal).toBe(true);
});

test('TEAM-6: there is no Star Player to hire', () => {
  expect(check('human', { lineman: 3, 'star-player': 1 }).legal).toBe(false);
});

test('TEAM-7: a new team rates 60, whatever it buys', () => {
  expect([trio().rating, trio({ fanFactor: 9, apothecary: true }).rating]).toEqual([60, 60]);
});

test('TEAM-7: a veteran team rates a tenth of its players, staff, Fan Factor and treasury', () => {
  const veteran = trio({ veteran: true, fanFactor: 2, cheerleaders: 1, treasury: 90 });

  expect(veteran.rating).toBe((150 + 40 + 50 + 90) / 10);
});

test('every problem is listed at once', () => {
  expect(faults(check('human', { lineman: 12 }, { fanFactor: 10, rerolls: 1 })).sort()).toEqual([
    'TEAM-1 over-budget',
    'TEAM-2 too-many-players',
    'TEAM-4 fan-factor-out-of-range',
    'TEAM-6 rerolls-not-for-sale',
  ]);
});

test("a lineup carries the sheet's staff and each position's profile", () => {
  const lineup = lineupOf(sevens, sheet('human', { catcher: 1, lineman: 2 }, { fanFactor: 3, apothecary: true }));

  expect(lineup).toMatchObject({ rating: 60, fanFactor: 3, apothecary: true, rerolls: 0 });
  expect(lineup.players[0]).toMatchObject({ ma: 8, st: 2, ag: 3, av: 7, skills: ['catch', 'dodge'] });
});

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset]))('the presets of %s', (_, ruleset) => {
  test.each(Object.entries(ruleset.presets))('%s is a legal new team of that race', (race, preset) => {
    expect(checkSheet(ruleset, preset).problems).toEqual([]);
    expect(preset.race).toBe(race);
    expect(preset.veteran).toBeFalsy();
  });
});
