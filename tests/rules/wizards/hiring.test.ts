import { expect, test } from 'vitest';
import { classic } from '../../../src/rules/rulesets/classic.js';
import { sevens } from '../../../src/rules/rulesets/sevens.js';
import { lineupOf, wizardProblems } from '../../../src/rules/teams/check.js';
import { RACES } from '../../../src/rules/teams/races.js';
import { faultsOf, sheet } from '../../support/sheets.js';

const faults = (ruleset, team) => faultsOf({ problems: wizardProblems(ruleset, team) });
const saving = (ruleset, race, treasury) => ({ ...ruleset.presets[race], veteran: true, treasury });
const racesRefused = (ruleset) =>
  RACES.map(({ id }) => id).filter((race) => faults(ruleset, saving(ruleset, race, 1_000_000)).length > 0);

test.each([
  ['S7-21', 90, sevens],
  ['WIZ-1', 50_000, classic],
])('WIZ-1, S7-21: under %s the treasury must hold the fee of %i', (rule, fee, ruleset) => {
  expect(faults(ruleset, saving(ruleset, 'human', fee))).toEqual([]);
  expect(faults(ruleset, saving(ruleset, 'human', fee - 1))).toEqual([`${rule} wizard-unaffordable`]);
});

test('S7-21: a new team pays him from what is left of its 600', () => {
  // Nine linemen cost 450, and each point of Fan Factor 20.
  const nine = (fanFactor) => sheet('human', { lineman: 9 }, { fanFactor });

  expect(faults(sevens, nine(3))).toEqual([]);
  expect(faults(sevens, nine(4))).toEqual(['S7-21 wizard-unaffordable']);
});

test('S7-21: in Sevens every race may hire him', () => {
  expect(racesRefused(sevens)).toEqual([]);
});

test('WIZ-1: in the classic game Dwarfs, Halflings and the Undead may not', () => {
  expect(racesRefused(classic)).toEqual(['dwarf', 'halfling', 'undead']);
  expect(faults(classic, saving(classic, 'dwarf', 50_000))).toEqual(['WIZ-1 wizard-not-allowed']);
});

test('S7-21, TEAM-7: the rating is fixed before his fee', () => {
  expect(lineupOf(sevens, sheet('human', { lineman: 7 }), true)).toMatchObject({ wizard: true, rating: 60 });
});
