import { describe, expect, test } from 'vitest';
import { lineupFor } from '../../src/campaigns/season/roster.js';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { linemen, refusalOf, score, sheet, twoTeams } from '../support/league.js';

const treasuries = (league, ...ids) => ids.map((id) => league.team(id).treasury);
const hurt = (injury, ...numbers) => ({ injuries: numbers.map((number) => ({ number, injury })) });
const missing = (league, id) =>
  league
    .team(id)
    .players.filter((it) => it.missing)
    .map((it) => it.number);
const NOBODY = { home: { tookPart: [] }, away: { tookPart: [] } };

describe('before a match', () => {
  test('TEAM-7: a new team rates 60, whatever it has spent', () => {
    const { league, a, b } = twoTeams({}, linemen(), { preset: 'skaven' });
    expect([league.team(a).rating, league.team(b).rating, league.team(a).treasury]).toEqual([60, 60, 230]);
  });

  test('CAM-1: ratings are fixed before a wizard takes his 90', () => {
    const { league, a, b } = twoTeams();
    league.manage(a, { type: 'book-wizard' });
    const events = league.act({ type: 'open-match', fixtureId: league.meet(a, b), terms: {} });
    expect(events[0].ratings).toEqual([60, 60]);
    expect(events.at(-1).wizards).toEqual([a]);
    expect(treasuries(league, a, b)).toEqual([140, 230]);
    expect(league.team(a)).toMatchObject({ rating: 51, wizardBooked: false });
  });

  test('CAM-1: a wizard needs the money, and a booking that can no longer be paid lapses', () => {
    const { league, a, b } = twoTeams();
    league.manage(a, { type: 'book-wizard' });
    for (let hired = 0; hired < 3; hired++) league.manage(a, { type: 'hire', position: 'lineman' });
    const fixtureId = league.meet(a, b);
    const open = (terms) => league.act({ type: 'open-match', fixtureId, terms });
    expect(refusalOf(() => open({ home: { wizard: true } }))).toMatchObject({ code: 'illegal-team', rule: 'S7-21' });
    expect(open({}).at(-1).wizards).toEqual([]);
  });

  test('CAM-3: a team in a match starts no other, and keeps its roster', () => {
    const { league, a, b } = twoTeams();
    const c = league.enter();
    league.act({ type: 'open-match', fixtureId: league.meet(a, b), terms: {} });
    expect(refusalOf(() => league.play(c, a, score(1, 0), [1, 1])).rule).toBe('CAM-3');
    expect(refusalOf(() => league.manage(b, { type: 'fire', number: 1 })).rule).toBe('CAM-3');
    expect(refusalOf(() => league.manage(b, { type: 'drop' })).rule).toBe('CAM-3');
  });

  test('CAM-3: nor does one that owes a step', () => {
    const { league, a, b } = twoTeams();
    league.play(a, b, score(0, 0), [1, 1]);
    league.star(a, 1);
    const fixtureId = league.meet(a, b);
    expect(refusalOf(() => league.act({ type: 'open-match', fixtureId, terms: {} })).rule).toBe('CAM-3');
    league.star(b, 1);
    expect(league.act({ type: 'open-match', fixtureId, terms: {} }).at(-1).type).toBe('match-opened');
  });
});

describe('CAM-4', () => {
  test('CAM-4: the dead leave, and the seriously injured miss one match but count in the rating', () => {
    const { league, a, b } = twoTeams();
    const injuries = [
      ...hurt('dead', 1).injuries,
      ...hurt('seriously-injured', 2).injuries,
      ...hurt('badly-hurt', 3).injuries,
    ];
    league.play(a, b, score(0, 0, { home: { injuries, tookPart: [] }, away: { tookPart: [] } }), [1, 1]);
    expect([league.numbers(a), missing(league, a)]).toEqual([[2, 3, 4, 5, 6, 7], [2]]);
    // Six linemen, a fan and 240 in the bank.
    expect(league.team(a).rating).toBe((300 + 20 + 240) / 10);

    const next = league.meet(a, b);
    expect(refusalOf(() => league.report(next, score(1, 0, { home: { scorers: [2] } }), [1, 1])).rule).toBe('CAM-4');
    league.report(next, score(0, 0, NOBODY), [1, 1]);
    const lineup = lineupFor(rulesetOf(), league.season.fixtures.get(next).fixed.home, false);
    expect([lineup.players.map((it) => it.number), lineup.absent, lineup.rating]).toEqual([[3, 4, 5, 6, 7], [2], 56]);
    expect(missing(league, a)).toEqual([]);
  });

  test('CAM-4: a forfeit or a friendly is not the missed match, and brings no money or roll', () => {
    const { league, a, b } = twoTeams();
    league.play(a, b, score(0, 0, { ...NOBODY, home: { ...hurt('seriously-injured', 2), tookPart: [] } }), [1, 1]);
    league.play(a, b, { forfeited: 'away' });
    league.report(league.meet(a, b, { friendly: true }), score(3, 0, { home: hurt('dead', 1) }));
    expect(league.team(a)).toMatchObject({ treasury: 240, owes: [] });
    expect([missing(league, a), league.numbers(a).length]).toEqual([[2], 7]);
  });
});

test.each([
  ['a win', score(2, 1), [50, 20]],
  ['a loss', score(0, 1), [40, 30]],
  ['a draw', score(1, 1), [40, 20]],
  ['a roll-off', score(1, 1, { winner: 'away' }), [40, 30]],
  ['a concession while ahead', score(0, 2, { conceded: 'away' }), [70, 0]],
  ['a concession with fewer than three', score(0, 0, { conceded: 'away', excused: true }), [50, 20]],
])('CAM-5: dice of 4 and 2 after %s', (_, report, winnings) => {
  const { league, a, b } = twoTeams();
  league.play(a, b, report, [4, 2]);
  expect(treasuries(league, a, b)).toEqual(winnings.map((each) => 230 + each));
});

test.each([
  ['5, a win', 1, score(1, 0), 5, 2],
  ['4, a win', 1, score(1, 0), 4, 1],
  ['4, a win with two touchdowns', 1, score(2, 0), 4, 2],
  ['5, a draw with two casualties', 1, score(0, 0, { home: { casualties: 2 } }), 5, 2],
  ['2, a loss', 3, score(0, 1), 2, 2],
  ['3, a loss', 3, score(0, 1), 3, 3],
  ['1, a loss with the last fan', 1, score(0, 1), 1, 1],
  ['5, a win with 10 already', 10, score(1, 0), 5, 10],
])('CAM-9: with the roll on, %s', (_, fanFactor, report, die, after) => {
  const { league, a, b } = twoTeams({ fanFactorRoll: true }, linemen({ fanFactor, veteran: true }));
  league.play(a, b, report, [1, 1, die, 3]);
  expect(league.team(a).fanFactor).toBe(after);
});

test('CAM-9: a final adds 2', () => {
  const { league, a } = twoTeams({ fanFactorRoll: true });
  league.report(league.pair(league.stage('knockout')).fixtures[0].id, score(1, 0), [1, 1, 3, 3]);
  expect(league.team(a).fanFactor).toBe(2);
});

test('CAM-11: rookies of the cheapest position make up three, as far as the money goes, and take no roll', () => {
  const poor = sheet('undead', ['ghoul', 'ghoul', 'wight'], { veteran: true, treasury: 30 });
  const { league, a, b } = twoTeams({}, poor);
  league.play(a, b, score(0, 1, { home: hurt('dead', 1, 2, 3) }), [1, 1]);
  const { players, treasury, owes, cost } = league.team(a);
  // Skeletons and Zombies both cost 30, and the 40 in hand pays for a part.
  expect([players.length, cost, treasury, owes]).toEqual([3, 3 * 30 + 20, 0, []]);
});

describe('the restless dead', () => {
  const fate = (kind, ...numbers) => ({ injuries: numbers.map((number) => ({ number, injury: 'dead', fate: kind })) });

  test('CAM-12: a raised player stays as a free Zombie, who counts in the rating and may take the roll', () => {
    const { league, a, b } = twoTeams({}, sheet('undead', ['ghoul', 'ghoul', 'wight']));
    league.play(a, b, score(0, 0, { home: { tookPart: [4] }, away: fate('raised', 5) }), [1, 1]);
    expect(league.team(a).players[3]).toMatchObject({ number: 4, position: 'zombie' });
    expect(league.team(a).rating).toBe(60 + 1 + 3);
    league.star(a, 4);
  });

  test.each([
    ['by the living', linemen(), linemen(), [1]],
    ['twice', sheet('undead', Array(3).fill('zombie')), linemen(), [1, 2]],
    ['with a full roster', sheet('undead', Array(10).fill('zombie')), linemen(), [1]],
    ['if he is Stunty', sheet('undead', Array(3).fill('zombie')), sheet('halfling', Array(3).fill('halfling')), [1]],
  ])('CAM-12: nobody is raised %s', (_, home, away, numbers) => {
    const { league, a, b } = twoTeams({}, home, away);
    expect(refusalOf(() => league.play(a, b, score(0, 0, { away: fate('raised', ...numbers) }), [1, 1])).rule).toBe(
      'CAM-12',
    );
  });

  test('CAM-13: those whom the Beast kills join as Beastmen while there is room', () => {
    const nurgle = sheet('nurgles-rotters', ['beast-of-nurgle', ...Array(8).fill('beastman')], { veteran: true });
    const { league, a, b } = twoTeams({}, nurgle);
    league.play(a, b, score(0, 0, { away: fate('rotted', 1, 2) }), [1, 1]);
    expect([league.numbers(a).length, league.team(a).players[9].position, league.team(a).treasury]).toEqual([
      10,
      'beastman',
      10,
    ]);
    expect(league.numbers(b)).toEqual([3, 4, 5, 6, 7]);
  });

  test('CAM-13: it takes a Beast', () => {
    const { league, a, b } = twoTeams({}, sheet('nurgles-rotters', Array(3).fill('beastman')));
    expect(refusalOf(() => league.play(a, b, score(0, 0, { away: fate('rotted', 1) }), [1, 1])).rule).toBe('CAM-13');
  });
});

test('in a resurrection event nothing lasts, and nothing is for sale', () => {
  const { league, a, b } = twoTeams({ progression: 'resurrection' });
  league.play(a, b, score(2, 0, { home: { ...hurt('dead', 1), wizard: true } }));
  expect(league.team(a)).toMatchObject({ treasury: 230, rating: 60, owes: [] });
  expect(league.numbers(a)).toHaveLength(7);
  expect(refusalOf(() => league.manage(a, { type: 'hire', position: 'lineman' })).detail).toMatch(/resurrection/);
});

test.each([
  [{ home: { touchdowns: 1 } }, /needs `home` and `away`/],
  [score(1, 0, { forfeited: 'home' }), /`forfeited` alone/],
  [score(1, 0, { winner: 'away' }), /win for home/],
  [score(1, 0, { excused: true }), /Only a concession/],
  [score(1, 0, { home: { scorers: [1, 1] } }), /2 scorers for 1/],
  [score(1, 0, { home: { casualties: 0, inflicted: [{ cause: 'block' }] } }), /more than its 0/],
  [score(1, 0, { away: hurt('dead', 9) }), /nobody wears number 9/],
  [score(1, 0, { away: hurt('dead', 1, 1) }), /two injuries/],
  [score(1, 0, { playedAt: '2016-12-31T23:59:60Z' }), /playedAt/],
])('a report that makes no sense is refused: %j', (report, why) => {
  const { league, a, b } = twoTeams();
  expect(refusalOf(() => league.play(a, b, report, [1, 1])).detail).toMatch(why);
});
