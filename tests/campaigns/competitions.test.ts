import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { progressOf } from '../../src/campaigns/season/stages.js';
import { leadersOf } from '../../src/campaigns/views/tables.js';
import { newLeague, refusalOf, score } from '../support/league.js';

function tournament(count, settings = {}) {
  const league = newLeague({ progression: 'resurrection', ...settings });
  return { league, teams: league.enterMany(count) };
}
const pairsOf = ({ fixtures }) => fixtures.map(({ home, away }) => [home, away]);
const finish = (league, { fixtures }, report = score(1, 0)) => {
  for (const { id, away } of fixtures) if (away) league.report(id, report);
};

describe('points', () => {
  const points = { win: 4, draw: 2, loss: 0.5, concessionWin: 5, concessionLoss: -1, forfeitWin: 3, forfeitLoss: -2 };
  const bonuses = [
    { for: 'touchdowns', count: 3, points: 10 },
    { for: 'casualties', count: 3, points: 20 },
    { for: 'narrow-loss', count: 1, points: 40 },
    { for: 'touchdowns-against', count: 0, points: 80 },
  ];

  test.each([
    [score(3, 1), [14, 0.5], [3, 1]],
    [score(2, 1, { away: { casualties: 3 } }), [4, 60.5], [2, 1]],
    [score(0, 0), [82, 82], [0, 0]],
    [score(1, 2, { conceded: 'away' }), [5, -1], [1, 2]],
    [{ forfeited: 'home' }, [-2, 3], [0, 2]],
    [{ forfeited: 'both' }, [-2, -2], [0, 0]],
  ])('%j', (report, expected, touchdowns) => {
    const { league, teams } = tournament(2, { points, bonuses });
    league.play(...teams, report);
    const lines = teams.map((id) => league.table().find(({ team }) => team.id === id));
    expect([lines.map((it) => it.points), lines.map((it) => it.touchdownsFor)]).toEqual([expected, touchdowns]);
  });

  test('a concession may be scored as a walkover, and a change of settings moves the table', () => {
    const { league, teams } = tournament(2);
    league.play(...teams, score(1, 2, { conceded: 'away' }));
    league.act({ type: 'change-settings', change: { walkovers: { concession: 2 }, points: { win: 2 } } });
    expect(league.table()[0]).toMatchObject({ points: 2, touchdownsFor: 2, touchdownsAgainst: 0 });
  });

  test.each([
    ['caused', 4],
    ['blocks', 2],
    ['all', 5],
  ])('casualties count as %s', (casualties, count) => {
    const { league, teams } = tournament(2, { casualties });
    const inflicted = [{ cause: 'block', by: 1 }, { cause: 'foul', by: 2 }, { cause: 'crowd' }, { cause: 'dodge' }];
    league.play(...teams, score(1, 0, { home: { casualties: 5, inflicted } }));
    expect(league.table()[0].casualtiesFor).toBe(count);
  });

  test('a friendly counts for nothing, and an adjustment does', () => {
    const { league, teams } = tournament(2);
    league.report(league.meet(...teams, { friendly: true }), score(5, 0));
    league.act({ type: 'adjust-team', teamId: teams[1], adjustment: { points: 1.5, reason: 'Best painted.' } });
    expect(league.table().map(({ team, points, games }) => [team.id, points, games.length])).toEqual([
      [teams[1], 1.5, 0],
      [teams[0], 0, 0],
    ]);
  });
});

describe('tie-breakers', () => {
  /** A and B have 3 points each, C has 4 and D has 1. */
  function valuesOf(name) {
    const { league, teams } = tournament(4, { tieBreakers: [name] });
    const [a, b, c, d] = teams;
    league.play(b, a, score(1, 0, { home: { casualties: 4 }, away: { casualties: 1 } }));
    league.play(a, d, score(5, 1));
    league.play(c, b, score(2, 0));
    league.play(c, d, score(1, 1));
    return [a, b]
      .map((id) => league.table().find(({ team }) => team.id === id))
      .map((it) => [it.tieBreakers[0].value, it.rank]);
  }

  test.each([
    ['opponents-points', [3 + 1, 3], [3 + 4, 2]],
    ['net-touchdowns', [3, 2], [-1, 3]],
    ['net-casualties', [-3, 3], [3, 2]],
    ['net-total', [0, 3], [2, 2]],
    ['touchdowns', [5, 2], [1, 3]],
    ['casualties', [1, 3], [4, 2]],
    ['wins', [1, 2], [1, 2]],
    ['head-to-head', [0, 3], [3, 2]],
    ['lot', [1000, 2], [999, 3]],
  ])('%s', (name, a, b) => expect(valuesOf(name)).toEqual([a, b]));
});

test('leaders are teams and players, by the games that they played', () => {
  const { league, teams } = tournament(2);
  league.play(
    ...teams,
    score(3, 1, { home: { scorers: [2, 2, 5] }, away: { inflicted: [{ cause: 'block', by: 4 }] } }),
  );
  league.play(...teams, { forfeited: 'home' });
  const { touchdowns, casualties } = leadersOf(league.season, undefined, 10);
  expect(touchdowns.teams.map(({ count }) => count)).toEqual([3, 1]);
  expect(touchdowns.players.map(({ rank, number, count }) => [rank, number, count])).toEqual([
    [1, 2, 2],
    [2, 5, 1],
  ]);
  expect(casualties.players).toMatchObject([{ teamId: teams[1], number: 4, count: 1 }]);
});

describe('a round robin', () => {
  test.each([1, 2])('of five teams over %i legs has everybody meet that often, and a rest scores nothing', (legs) => {
    const { league } = tournament(5);
    const stageId = league.stage('round-robin', { legs });
    for (let round = 0; round < 5 * legs; round++) finish(league, league.pair(stageId), score(1, 1));
    expect(league.table(stageId).map(({ points }) => points)).toEqual(Array(5).fill(4 * legs));
    expect(refusalOf(() => league.pair(stageId)).detail).toMatch(/was the last/);
  });

  test('is paired ahead only by number, and never twice', () => {
    const { league } = tournament(4);
    const stageId = league.stage('round-robin');
    league.pair(stageId);
    expect(refusalOf(() => league.pair(stageId)).detail).toMatch(/`number`/);
    expect(league.pair(stageId, { number: 2 }).number).toBe(2);
    expect(refusalOf(() => league.pair(stageId, { number: 2 })).code).toBe('already-exists');
  });
});

describe('a Swiss stage', () => {
  test('of 2 to 64 teams with drops and late entries pairs each once a round, and gives no second bye', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 64 }), fc.infiniteStream(fc.nat(999)), (count, chance) => {
        const { league, teams } = tournament(count);
        const stageId = league.stage('swiss');
        const met = [];
        for (let round = 0; round < Math.min(5, Math.floor(count / 4) + 1); round++) {
          const paired = league.pair(stageId);
          const active = teams.filter((id) => !league.season.teams.get(id).dropped);
          expect(pairsOf(paired).flat().filter(Boolean).sort()).toEqual(active.sort());
          met.push(...pairsOf(paired).map((pair) => pair.sort().join()));
          for (const { id, away } of paired.fixtures) if (away) league.report(id, score(chance.next().value % 3, 1));
          if (count > 8 && chance.next().value % 2)
            league.manage(active[chance.next().value % active.length], { type: 'drop' });
          if (chance.next().value % 3 === 0) teams.push(league.enter());
        }
        expect(new Set(met).size).toBe(met.length);
      }),
      { seed: 11, numRuns: 25 },
    );
  });

  test('scores a bye as a 2-0 win, and a drop forfeits its open fixture but stays in the table', () => {
    const { league, teams } = tournament(3);
    const stageId = league.stage('swiss', { rounds: 1 });
    expect(pairsOf(league.pair(stageId))).toEqual([
      [teams[0], teams[1]],
      [teams[2], null],
    ]);
    league.manage(teams[0], { type: 'drop' });
    expect(league.table(stageId).map((it) => [it.points, it.touchdownsFor, it.team.dropped])).toEqual([
      [3, 2, false],
      [3, 2, false],
      [0, 0, true],
    ]);
    expect(progressOf(league.season, league.season.stages.get(stageId)).status).toBe('finished');
  });

  test('says so when A, B and C have each met D, E and F, and pairs only with an override', () => {
    const { league, teams } = tournament(6);
    const stageId = league.stage('swiss');
    for (const shift of [0, 1, 2]) {
      const fixtures = [0, 1, 2].map((index) => ({ home: teams[index], away: teams[3 + ((index + shift) % 3)] }));
      finish(league, league.pair(stageId, { fixtures }));
    }
    expect(refusalOf(() => league.pair(stageId)).code).toBe('rematch-unavoidable');
    expect(refusalOf(() => league.pair(stageId, { fixtures: [{ home: teams[3], away: teams[0] }] })).detail).toMatch(
      /have met/,
    );
    expect(league.pair(stageId, { allowRematches: true }).fixtures).toHaveLength(3);
  });

  test('can be redrawn where nothing has begun, and stands when an earlier result is corrected', () => {
    const { league, teams } = tournament(5);
    const [a, b, c, d, e] = teams;
    const stageId = league.stage('swiss');
    const { roundId } = league.pair(stageId);
    const redraw = (...pairs) =>
      league.act({
        type: 'redraw-round',
        roundId,
        redraw: { fixtures: pairs.map(([home, away]) => ({ home, away })) },
      });
    expect(refusalOf(() => redraw([a, e])).detail).toMatch(/leaves Team 2/);
    expect(refusalOf(() => redraw([a, e], [b, a])).detail).toMatch(/twice/);
    const [{ fixtureId }] = redraw([a, e], [b]).filter(({ type }) => type === 'fixture-added');
    expect(league.table(stageId)[0]).toMatchObject({ team: { id: b }, points: 3 });
    for (const { id, result } of league.season.fixtures.values()) if (!result) league.report(id, score(1, 0));
    expect(refusalOf(() => redraw([a, c], [d, e])).detail).toMatch(/has begun/);
    league.pair(stageId);
    expect(league.correct(fixtureId, score(0, 1)).at(-1)).toMatchObject({ type: 'not-undone', cause: 'draw' });
  });
});

describe('a knock-out', () => {
  test('takes its seeds from the stage before, and its options by round', () => {
    const { league, teams } = tournament(6, { options: { turnsPerHalf: 4, specialPlays: { cost: 'free' } } });
    const [a, b, c, d, e, f] = teams;
    const ladder = league.stage('ladder');
    const plays = (count) => ({ specialPlays: { count } });
    const stageId = league.stage('knockout', { top: 4, semiFinal: plays(2), final: plays(3) });
    for (const [winner, margin] of [
      [f, 4],
      [e, 3],
      [d, 2],
    ])
      league.play(winner, a, score(margin, 0));
    const open = league.meet(c, b, { stageId: ladder });
    expect(refusalOf(() => league.pair(stageId)).detail).toMatch(/no result/);
    league.report(open, score(1, 0));

    const semis = league.pair(stageId);
    expect(pairsOf(semis)).toEqual([
      [f, c],
      [e, d],
    ]);
    expect(semis.options).toEqual({ turnsPerHalf: 4, overtime: true, specialPlays: { cost: 'free', count: 2 } });
    expect(refusalOf(() => league.report(semis.fixtures[0].id, score(1, 1))).rule).toBe('END-5');
    finish(league, semis, score(1, 1, { winner: 'away' }));
    const final = league.pair(stageId, { options: { turnsPerHalf: 8 } });
    expect([pairsOf(final), final.tier]).toEqual([[[d, c]], 'final']);
    expect(final.options).toMatchObject({ turnsPerHalf: 8, specialPlays: { count: 3 } });
    finish(league, final);
    expect(progressOf(league.season, league.season.stages.get(stageId))).toEqual({ status: 'finished', winner: d });
  });

  test('gives byes to the top seeds, waits on a void result, and lets a wrong winner be replaced', () => {
    const { league, teams } = tournament(3);
    const [a, b, c] = teams;
    const stageId = league.stage('knockout');
    const first = league.pair(stageId);
    expect(pairsOf(first)).toEqual([
      [a, null],
      [b, c],
    ]);
    const { id } = first.fixtures[1];
    league.report(id, score(1, 0));
    league.correct(id);
    expect(refusalOf(() => league.pair(stageId)).detail).toMatch(/no winner/);
    league.correct(id, score(1, 0));
    const { roundId } = league.pair(stageId);
    league.correct(id, score(0, 1));
    const events = league.act({ type: 'redraw-round', roundId, redraw: { fixtures: [{ home: a, away: c }] } });
    expect(events.at(-1)).toMatchObject({ home: a, away: c, table: 1 });
  });
});

test('classic teams play resurrection events only', () => {
  expect(newLeague({ ruleset: 'classic' }).season.settings.progression).toBe('resurrection');
  expect(refusalOf(() => newLeague({ ruleset: 'classic', progression: 'campaign' })).code).toBe('illegal-campaign');
});
