import { describe, expect, test } from 'vitest';
import { newMatch } from '../../src/rules/new-match.js';
import { stateFrom } from '../../src/rules/position.js';
import { RULESETS } from '../../src/rules/rulesets/rulesets.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { CATEGORIES } from '../../src/rules/skills/skill.js';
import { SkillBook } from '../../src/rules/skills/skill-book.js';
import { fielded } from '../../src/rules/state/board.js';
import { checkSheet, lineupOf } from '../../src/rules/teams/check.js';
import { RACES } from '../../src/rules/teams/races.js';
import { positionFrom } from '../support/given.js';
import { playOut, scriptedDice } from '../support/scripted-match.js';
import { faultsOf, sheet } from '../support/sheets.js';

const idsOf = (list) => list.map(({ id }) => id);
const repeats = (list) => list.filter((each, index) => list.indexOf(each) < index);
const bigGuysOf = (race) => race.positions.filter(({ skills }) => skills.includes('big-guy'));

test('there are 21 races, each with an id of its own', () => {
  expect(RACES).toHaveLength(21);
  expect(repeats(idsOf(RACES))).toEqual([]);
});

test.each(RACES)('SKILL-4: no position of $id is listed twice, or has a skill or a category twice', ({ positions }) => {
  expect(repeats(idsOf(positions))).toEqual([]);
  expect(positions.flatMap(({ skills, access }) => [...repeats(skills), ...repeats(access)])).toEqual([]);
});

test('SKILL-1: every category that a roster names is one that can be learned from', () => {
  const named = new Set(RACES.flatMap(({ positions }) => positions.flatMap(({ access }) => access)));

  expect(named).toEqual(new Set(CATEGORIES.filter((category) => category !== 'racial')));
});

test('TEAM-3: a race with Big Guys may have one, and Goblins and Halflings two', () => {
  for (const race of RACES) {
    const allowed = ['goblin', 'halfling'].includes(race.id) ? 2 : Math.min(1, bigGuysOf(race).length);

    expect(race.maxBigGuys, race.id).toBe(allowed);
  }
});

test('APO-1: the teams of the dead, and the Rotters, have no apothecary', () => {
  expect(idsOf(RACES.filter((race) => !race.apothecary))).toEqual([
    'khemri',
    'necromantic',
    'nurgles-rotters',
    'undead',
  ]);
});

describe.each(RULESETS)('in $id', (ruleset) => {
  test('every skill that a roster names is played', () => {
    const named = RACES.flatMap(({ positions }) => positions.flatMap(({ skills }) => skills));

    expect(named.filter((id) => !ruleset.skills.get(id))).toEqual([]);
  });

  test('every race has a preset, with a name of its own', () => {
    expect(Object.keys(ruleset.presets)).toEqual(idsOf(RACES));
    expect(repeats(Object.values(ruleset.presets).map(({ name }) => name))).toEqual([]);
  });

  test.each(idsOf(RACES))('SET-2, S7-2: the %s preset is legal, and sets up a full team', (race) => {
    const lineup = lineupOf(ruleset, ruleset.presets[race]);
    const { referee } = newMatch({ ruleset, home: lineup, away: lineup });
    const dice = scriptedDice({ gate: Array(2 * lineup.fanFactor).fill(1), weather: [3, 4], toss: [1] });
    while (referee.question.kind !== 'kick') playOut(referee, dice, [referee.question.default]);

    expect(checkSheet(ruleset, ruleset.presets[race]).problems).toEqual([]);
    for (const side of ['home', 'away']) {
      expect(fielded(referee.state, side)).toHaveLength({ sevens: 7, classic: 11 }[ruleset.id]);
    }
  });

  test.each([
    ['norse', { lineman: 9, ogre: 1 }, false],
    ['norse', { lineman: 8, ogre: 1, minotaur: 1 }, true],
    ['chaos-dwarf', { hobgoblin: 7, 'bull-centaur': 2, troll: 1 }, false],
    ['chaos-dwarf', { hobgoblin: 8, minotaur: 1, troll: 1 }, true],
    ['halfling', { halfling: 8, treeman: 2 }, false],
    ['wood-elf', { lineman: 8, treeman: 2 }, true],
    ['khemri', { skeleton: 6, mummy: 4 }, false],
    ['ogre', { ogre: 10 }, false],
  ])('TEAM-3: the limit on Big Guys binds a veteran team too (%s, %j, too many: %s)', (race, squad, tooMany) => {
    const faults = faultsOf(checkSheet(ruleset, sheet(race, squad, { veteran: true })));

    expect(faults.includes('TEAM-3 too-many-big-guys')).toBe(tooMany);
  });
});

describe('in a ruleset without Frenzy', () => {
  const tame = { ...sevens, skills: new SkillBook(sevens.skills.all.filter(({ id }) => id !== 'frenzy')) };

  test('TEAM-2: a position that has it is refused, and the rest of the roster is not', () => {
    const check = checkSheet(tame, sheet('dwarf', { longbeard: 3, 'troll-slayer': 1 }));

    expect(faultsOf(check)).toEqual(['TEAM-2 unsupported-skill']);
    expect(check.problems[0].detail).toContain('frenzy');
    expect(checkSheet(tame, sheet('dwarf', { longbeard: 3 })).legal).toBe(true);
  });

  test('SKILL-1: nor can he be put on the pitch by hand', () => {
    const position = positionFrom({ home: { race: 'dwarf', players: ['1 8,5 @troll-slayer'] }, away: [] });

    expect(stateFrom(tame, undefined, position).rule).toBe('SKILL-1');
  });
});
