import { expect, test } from 'vitest';
import { classic } from '../../../src/rules/rulesets/classic.js';
import { checkSheet } from '../../../src/rules/teams/check.js';
import { faultsOf, sheet } from '../../support/sheets.js';

const check = (race, squad, extras = {}) => checkSheet(classic, sheet(race, squad, extras));
/** Eleven Human linemen at 50,000 and one point of Fan Factor at 10,000 cost 560,000. */
const eleven = (extras = {}) => check('human', { lineman: 11 }, extras);

test('TEAM-1, TEAM-7: a new team has 1,000,000, and rates 100', () => {
  expect(eleven()).toEqual({ legal: true, cost: 560_000, treasury: 440_000, rating: 100, problems: [] });
});

test('TEAM-1: it may spend it all, and no more', () => {
  expect(eleven({ rerolls: 8, cheerleaders: 4 })).toMatchObject({ legal: true, treasury: 0 });
  expect(faultsOf(eleven({ rerolls: 8, cheerleaders: 5 }))).toEqual(['TEAM-1 over-budget']);
});

test.each([
  [10, ['TEAM-2 too-few-players']],
  [11, []],
  [16, []],
  [17, ['TEAM-2 too-many-players']],
])('TEAM-2: a squad of %i has the faults %j', (size, expected) => {
  expect(faultsOf(check('undead', { zombie: 8, skeleton: size - 8 }))).toEqual(expected);
});

test('TEAM-2: a squad this big can run into the limit of twelve linemen', () => {
  expect(faultsOf(check('human', { lineman: 13 }))).toEqual(['TEAM-2 too-many-of-position']);
});

test.each([
  [{ fanFactor: 9 }, 80_000],
  [{ assistantCoaches: 2 }, 20_000],
  [{ cheerleaders: 3 }, 30_000],
  [{ apothecary: true }, 50_000],
])('TEAM-4, TEAM-5: %j costs %i more', (extras, price) => {
  expect(eleven(extras)).toMatchObject({ legal: true, cost: 560_000 + price });
});

test.each([
  ['amazon', 'linewoman', 40_000],
  ['human', 'lineman', 50_000],
  ['orc', 'lineman', 60_000],
])("TEAM-6: a re-roll has the roster's price (%s, with a %s at 50,000: %i)", (race, position, price) => {
  expect(check(race, { [position]: 11 }, { rerolls: 3 })).toMatchObject({ legal: true, cost: 560_000 + 3 * price });
});

test("TEAM-7: a veteran team's rating counts its re-rolls and treasury", () => {
  expect(eleven({ veteran: true, rerolls: 2, treasury: 30_000 }).rating).toBe(56 + 10 + 3);
});
