import { describe, expect, test } from 'vitest';
import { decisionOf, offersOf } from '../../src/campaigns/views/team.js';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { linemen, refusalOf, score, sheet, twoTeams } from '../support/league.js';

const SKILLS = ['block', 'tackle', 'sure-hands', 'pro', 'kick'];

/** After a draw with winnings of 10. Number 1 has the advances. */
function afterMatch({ advances = [], tookPart, settings } = {}) {
  const team = linemen({ veteran: true, treasury: 230 });
  team.players[0].advances = advances;
  const { league, a, b } = twoTeams(settings, team);
  league.play(a, b, score(0, 0, { home: { tookPart } }), [1, 1]);
  return { league, a, b, decision: () => decisionOf(rulesetOf(), league.season, league.team(a)) };
}

function choicesAfter(dice, more) {
  const { league, a, decision } = afterMatch(more);
  league.manage(a, { type: 'star-roll', number: 1 }, dice);
  return decision().options.map(({ action }) => action.advance);
}

test('CAM-6: the roll is owed, for a player who took part, before anything is bought', () => {
  const { league, a, decision } = afterMatch({ advances: ['block'], tookPart: [1, 4] });
  expect(decision().options.map(({ id }) => id)).toEqual(['star-roll:1', 'star-roll:4']);
  expect(decision().default).toEqual({ type: 'star-roll', number: 4 });
  expect(refusalOf(() => league.manage(a, { type: 'star-roll', number: 2 })).rule).toBe('CAM-6');
  expect(refusalOf(() => league.manage(a, { type: 'fire', number: 4 })).rule).toBe('CAM-6');
  league.star(a, 4);
  expect(decision()).toBeNull();
  expect(refusalOf(() => league.manage(a, { type: 'star-roll', number: 1 })).detail).toMatch(/owes no step/);
});

describe('a lineman, whose own category is general', () => {
  const ASKED = ['ma', 'ag', 'st', 'block', 'dodge', 'frenzy', 'stand-firm', 'claw', 'stunty'];

  test.each([
    [[4, 5], ['block']],
    [
      [4, 6],
      ['ma', 'block'],
    ],
    [
      [5, 6],
      ['ag', 'block'],
    ],
    [
      [2, 2],
      ['block', 'dodge', 'frenzy'],
    ],
    [
      [5, 5],
      ['ma', 'block', 'dodge', 'frenzy'],
    ],
    [
      [6, 6],
      ['st', 'block', 'dodge', 'frenzy'],
    ],
  ])('CAM-7: %j', (dice, expected) => {
    const choices = choicesAfter(dice);
    expect(ASKED.filter((each) => choices.includes(each))).toEqual(expected);
  });

  test('CAM-7: no skill twice, and no third increase', () => {
    const choices = choicesAfter([4, 6], { advances: ['ma', 'ma', 'block'] });
    expect(['ma', 'block', 'tackle'].filter((each) => choices.includes(each))).toEqual(['tackle']);
  });

  test('CAM-7: one die always gives a normal skill', () => {
    expect(choicesAfter([6], { settings: { starRoll: 'd6' } })).toEqual(choicesAfter([1, 2]));
  });

  test('CAM-7: what the roll does not give is refused, and rolls nothing', () => {
    const { league, a } = afterMatch();
    league.manage(a, { type: 'star-roll', number: 1 }, [4, 5]);
    expect(refusalOf(() => league.manage(a, { type: 'advance', advance: 'st' })).rule).toBe('CAM-7');
  });

  test('CAM-7: with no choice left the roll counts, and the Draft follows', () => {
    const { league, a } = afterMatch({ advances: [...SKILLS, 'ma'] });
    const events = league.manage(a, { type: 'star-roll', number: 1 }, [1, 2, 6]);
    expect(events.find(({ type }) => type === 'player-advanced').advance).toBeNull();
    expect(league.numbers(a)).not.toContain(1);
  });
});

test.each([1, 2, 3, 4, 5])('CAM-8: after roll %i he stays on one more than that', (rolls) => {
  const staysWith = (die) => {
    const { league, a } = afterMatch({ advances: SKILLS.slice(0, rolls - 1) });
    league.star(a, 1, 'shadowing', die);
    return league.numbers(a).includes(1);
  };
  expect([staysWith(rolls), staysWith(rolls + 1)]).toEqual([false, true]);
});

test('CAM-8: five rolls add 50 to the rating, and the sixth takes them and his price away', () => {
  const { league, a } = afterMatch({ advances: SKILLS });
  expect(league.team(a).rating).toBe(61 + 50);
  league.star(a, 1, 'shadowing', 6);
  expect(league.team(a).rating).toBe(61 - 5);
});

describe('CAM-10', () => {
  test('CAM-10: list prices, no refund, and a rating that only firing changes', () => {
    const { league, a } = twoTeams();
    league.manage(a, { type: 'hire', position: 'blitzer', name: 'Griff' });
    league.manage(a, { type: 'hire-staff', staff: 'apothecary' });
    league.manage(a, { type: 'hire-staff', staff: 'cheerleader' });
    expect(league.team(a)).toMatchObject({
      treasury: 230 - 90 - 50 - 50,
      rating: 60,
      apothecary: true,
      cheerleaders: 1,
    });
    league.manage(a, { type: 'fire', number: 8 });
    league.manage(a, { type: 'fire-staff', staff: 'cheerleader' });
    expect(league.team(a)).toMatchObject({ treasury: 40, rating: 60 - 9 - 5, cheerleaders: 0 });
  });

  const rich = { veteran: true, treasury: 1000 };
  test.each([
    ['CAM-10', linemen({ veteran: true, treasury: 49 }), { type: 'hire', position: 'lineman' }],
    ['CAM-10', linemen({}, 3), { type: 'fire', number: 1 }],
    ['CAM-10', linemen(), { type: 'fire', number: 9 }],
    ['CAM-10', linemen(), { type: 'fire-staff', staff: 'apothecary' }],
    ['TEAM-2', linemen(rich, 10), { type: 'hire', position: 'lineman' }],
    ['TEAM-2', linemen(), { type: 'hire', position: 'lineman', number: 1 }],
    ['TEAM-2', linemen(), { type: 'hire', position: 'zombie' }],
    ['TEAM-2', sheet('human', ['thrower', 'thrower', 'lineman']), { type: 'hire', position: 'thrower' }],
    ['TEAM-5', linemen({ apothecary: true }), { type: 'hire-staff', staff: 'apothecary' }],
    ['TEAM-5', sheet('undead', Array(3).fill('zombie')), { type: 'hire-staff', staff: 'apothecary' }],
  ])('a deal against %s is refused (%#)', (rule, team, action) => {
    const { league, a } = twoTeams({}, team);
    expect(refusalOf(() => league.manage(a, action))).toMatchObject({ code: 'illegal-action', rule });
  });

  test('the offers are all that 60 can buy, and each can be taken', () => {
    const poor = () => twoTeams({}, linemen({ veteran: true, treasury: 60 }, 3));
    const { league, a } = poor();
    const offers = offersOf(rulesetOf(), league.season, league.team(a));
    expect(offers.map(({ id }) => id)).toEqual([
      'hire:lineman',
      'hire-staff:assistant-coach',
      'hire-staff:cheerleader',
      'hire-staff:apothecary',
    ]);
    for (const { action } of offers) expect(poor().league.manage(a, action).at(-1).amount).toBe(-50);
  });
});

test('a coach may replace a preset with a sheet within the budget, until the first game', () => {
  const { league, a, b } = twoTeams({}, { preset: 'orc' });
  const replace = (team) => league.manage(a, { type: 'replace-sheet', team }, [], { kind: 'coach', teamId: a });
  expect(refusalOf(() => replace(linemen({ veteran: true, treasury: 9000 }))).rule).toBe('TEAM-1');
  replace(linemen());
  expect(league.team(a)).toMatchObject({ race: 'human', treasury: 230, rating: 60 });
  league.play(a, b, score(0, 0), [1, 1]);
  expect(refusalOf(() => replace(linemen())).rule).toBe('CAM-3');
});
