import { expect, test } from 'vitest';
import { classic } from '../../src/rules/rulesets/classic.js';
import { sevens } from '../../src/rules/rulesets/sevens.js';
import { checkSheet, lineupOf } from '../../src/rules/teams/check.js';
import { RACES } from '../../src/rules/teams/races.js';
import { scriptedMatch } from '../support/scripted-match.js';
import { faultsOf, sheet } from '../support/sheets.js';

const FIVE = ['block', 'tackle', 'ma', 'st', 'ag'];

/** `veteran('human catcher', ['block'])`: he is number 1, and rookies of the race's first position make up the rest. */
function veteran(who, advances, size = 3) {
  const [race, position] = who.split(' ');
  const filler = RACES.find(({ id }) => id === race).positions[0].id;
  const team = sheet(race, { [filler]: size }, { veteran: true });
  return { ...team, players: team.players.with(0, { number: 1, position, advances }) };
}

const faults = (who, ...advances) => faultsOf(checkSheet(sevens, veteran(who, advances)));
const ILLEGAL = ['CAM-7 illegal-advance'];

test.each([
  ['a skill of his own category', 'human lineman', 'block'],
  ['a skill of another category, as on a double', 'human lineman', 'guard'],
  ['a General skill, though he is a Big Guy', 'human ogre', 'block'],
  ['a trait of his own category', 'human lineman', 'frenzy'],
  ['a Strength trait, with Strength access', 'human blitzer', 'stand-firm'],
  ['a physical ability, with Physical access', 'chaos beastman', 'claw'],
])('CAM-7, SKILL-1: he may learn %s', (_, who, advance) => {
  expect(faults(who, advance)).toEqual([]);
});

test.each([
  ['an Agility trait', 'human lineman', 'jump-up'],
  ['a Strength trait', 'human lineman', 'stand-firm'],
  ['a Passing trait', 'human lineman', 'strong-arm'],
  ['a General trait', 'human ogre', 'leader'],
  ['a physical ability', 'human blitzer', 'claw'],
])('CAM-7, SKILL-1: %s is closed to a %s, whose category it is not', (_, who, advance) => {
  expect(faults(who, advance)).toEqual(ILLEGAL);
});

test.each(['regeneration', 'stunty', 'right-stuff', 'throw-team-mate', 'hypnotic-gaze', 'big-guy'])(
  'CAM-7, SKILL-1: a racial characteristic such as %s is never learned',
  (advance) => {
    expect(faults('chaos beastman', advance)).toEqual(ILLEGAL);
  },
);

test('CAM-7, SKILL-4: no skill is had twice, whether it came with the position or was learned', () => {
  expect(faults('human blitzer', 'block')).toEqual(ILLEGAL);
  expect(faults('human lineman', 'block', 'ma', 'block')).toEqual(ILLEGAL);
});

test.each(['av', 'tap-dancing'])('CAM-7: %s is no advance', (advance) => {
  expect(faults('human lineman', advance)).toEqual(ILLEGAL);
});

test.each(['ma', 'st', 'ag'])('CAM-7: %s rises by 2 at most', (what) => {
  expect(faults('human lineman', what, what)).toEqual([]);
  expect(faults('human lineman', what, what, what)).toEqual(ILLEGAL);
});

test('CAM-7: nothing rises above 10, so MA 9 rises once', () => {
  expect(faults('skaven gutter-runner', 'ma')).toEqual([]);
  expect(faults('skaven gutter-runner', 'ma', 'ma')).toEqual(ILLEGAL);
});

test('CAM-7: the MA from Very Long Legs counts toward the limit, in either order', () => {
  expect(faults('chaos beastman', 'ma', 'very-long-legs')).toEqual([]);
  expect(faults('chaos beastman', 'ma', 'ma', 'very-long-legs')).toEqual(ILLEGAL);
  expect(faults('chaos beastman', 'very-long-legs', 'ma', 'ma')).toEqual(ILLEGAL);
});

test('CAM-7: each illegal advance is listed, with its player', () => {
  const { problems } = checkSheet(sevens, veteran('human lineman', ['claw', 'block', 'stunty']));

  expect(problems.map(({ detail }) => detail)).toEqual([
    expect.stringMatching(/Number 1 .*claw/),
    expect.stringMatching(/Number 1 .*stunty/),
  ]);
});

test('CAM-8: a Mega Star has had six rolls, and nobody has more', () => {
  expect(faults('human lineman', ...FIVE, 'pro')).toEqual([]);
  expect(faults('human lineman', ...FIVE, 'pro', 'kick')).toEqual(['CAM-8 illegal-advance']);
});

test('TEAM-1: a new team has no advances', () => {
  const rookies = (advances) => checkSheet(sevens, { ...veteran('human lineman', advances), veteran: false });

  expect(faultsOf(rookies(['block']))).toEqual(['TEAM-1 advances-need-veteran']);
  expect(rookies([]).legal).toBe(true);
});

test('TEAM-7: five rolls add 50 to the rating and nothing to the price, whoever made them', () => {
  const star = veteran('human lineman', FIVE);
  const shared = [['block', 'ma'], ['block', 'st'], ['ag']];
  const spread = { ...star, players: star.players.map((player, index) => ({ ...player, advances: shared[index] })) };

  for (const team of [star, spread]) expect(checkSheet(sevens, team)).toMatchObject({ cost: 170, rating: 17 + 50 });
});

test('TEAM-7, CAM-7: the classic game takes advances on the same terms', () => {
  expect(checkSheet(classic, veteran('human lineman', FIVE, 11))).toMatchObject({ legal: true, rating: 56 + 50 });
  expect(faultsOf(checkSheet(classic, veteran('human lineman', ['claw'], 11)))).toEqual(ILLEGAL);
});

test("CAM-7: advances reach the player's profile in a match, and nobody else's", () => {
  const home = lineupOf(sevens, veteran('human lineman', FIVE));
  const { players, rating } = scriptedMatch({ home }).state.home;
  const profile = { ma: 7, st: 4, ag: 4, av: 8, skills: ['block', 'tackle'] };

  expect(players[0]).toMatchObject({ ...profile, base: profile });
  expect(players[1]).toMatchObject({ ma: 6, st: 3, ag: 3, av: 8, skills: [] });
  expect(rating).toBe(67);
});

test('CAM-7: Spikes and Very Long Legs bring their AV and MA with them', () => {
  const [player] = lineupOf(sevens, veteran('chaos beastman', ['spikes', 'very-long-legs', 'ma'])).players;

  expect(player).toMatchObject({ ma: 8, av: 9, skills: ['horns', 'spikes', 'very-long-legs'] });
});
