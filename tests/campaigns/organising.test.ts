import { describe, expect, test } from 'vitest';
import { isAwaited } from '../../src/campaigns/season/season.js';
import { progressOf } from '../../src/campaigns/season/stages.js';
import { offersOf } from '../../src/campaigns/views/team.js';
import { teamCells } from '../../src/campaigns/views/team-cells.js';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { linemen, newLeague, refusalOf, score, twoTeams } from '../support/league.js';

const RESET = { progression: 'resurrection' };
const coach = (teamId) => ({ kind: 'coach', teamId });
const progress = ({ season }, stageId) => progressOf(season, season.stages.get(stageId));
const adjust = (league, teamId, adjustment) =>
  league.act({ type: 'adjust-team', teamId, adjustment: { ...adjustment, reason: 'By hand.' } });

test('the clock can be taken away, and later matches have none', () => {
  const clock = { per: 'turn' };
  const { league, a, b } = twoTeams({ ...RESET, clock });
  const opened = () => league.act({ type: 'open-match', fixtureId: league.meet(a, b), terms: {} }).at(-1);
  const change = (wanted) => league.act({ type: 'change-settings', change: wanted });
  expect(refusalOf(() => change({ clock, unset: ['clock'] })).detail).toMatch(/both set and unset/);
  expect(opened().clock).toEqual({ per: 'turn', seconds: 240 });
  expect(Object.keys(change({ unset: ['clock'] })[0].settings).join()).not.toMatch(/clock|unset/);
  expect(opened().clock).toBeUndefined();
});

test('a new sheet keeps a grant, and escapes no fine', () => {
  const { league, a, b } = twoTeams();
  const replace = (teamId, count) => league.manage(teamId, { type: 'replace-sheet', team: linemen({}, count) });
  adjust(league, a, { treasury: 40 });
  adjust(league, b, { treasury: -100 });
  for (const teamId of [a, b]) replace(teamId, 8);
  // Eight linemen leave 180, and ten leave 80.
  expect([league.team(a).treasury, league.team(b).treasury]).toEqual([220, 80]);
  expect(refusalOf(() => replace(b, 10)).detail).toMatch(/fined 100/);
});

test("points by hand count in the team's latest stage that has begun", () => {
  const league = newLeague(RESET);
  const [a, b, c] = league.enterMany(3);
  const swiss = league.stage('swiss');
  league.pair(swiss);
  const final = league.stage('knockout', { teams: [a, b] });
  league.pair(final);
  league.stage('ladder');
  expect([a, c].map((teamId) => adjust(league, teamId, { points: -1 })[0].stageId)).toEqual([final, swiss]);
});

test("a coach's challenge does not fix the teams of a ladder before their stage is over", () => {
  const { league, a, b } = twoTeams(RESET);
  const swiss = league.stage('swiss', { rounds: 1 });
  league.stage('ladder', { top: 2 });
  const challenge = () => league.act({ type: 'add-fixture', challenge: { home: a, away: b } }, [], coach(a));
  expect(refusalOf(challenge).detail).toMatch(/not over/);
  league.report(league.pair(swiss).fixtures[0].id, score(0, 1));
  expect(challenge()[0]).toMatchObject({ type: 'stage-seeded', teams: [b, a] });
});

test('a void final is still awaited, and a void league game is not', () => {
  const { league } = twoTeams(RESET);
  const states = ['round-robin', 'knockout'].map((format) => {
    const stageId = league.stage(format);
    const [{ id }] = league.pair(stageId).fixtures;
    league.report(id, score(1, 0));
    league.correct(id);
    return [isAwaited(league.season, league.season.fixtures.get(id)), progress(league, stageId).status];
  });
  expect(states).toEqual([
    [false, 'finished'],
    [true, 'in-progress'],
  ]);
});

describe('a finished campaign', () => {
  function finished() {
    const { league, a, b } = twoTeams();
    const ladder = league.stage('ladder');
    league.play(a, b, score(1, 0), [1, 1]);
    league.meet(a, b);
    league.act({ type: 'finish-campaign' });
    return { league, a, ladder };
  }

  test('gives its ladder a winner, though a game was never played', () => {
    const { league, a, ladder } = finished();
    expect(progress(league, ladder)).toEqual({ status: 'finished', winner: a });
  });

  test('lets a team take the steps that it owes, and nothing else', () => {
    const { league, a } = finished();
    league.star(a, 1);
    expect(offersOf(rulesetOf('sevens'), league.season, league.team(a))).toEqual([]);
    for (const action of [{ type: 'drop' }, { type: 'fire', number: 1 }])
      expect(refusalOf(() => league.manage(a, action, [], coach(a))).detail).toMatch(/finished/);
  });
});

describe('a row for a game that has its result', () => {
  function resend(recorded, report) {
    const { league, a, b } = twoTeams(RESET);
    const stageId = league.stage('swiss');
    league.report(league.pair(stageId).fixtures[0].id, recorded);
    return () => league.act({ type: 'import-results', stageId, rows: [{ row: 2, home: a, away: b, report }] });
  }
  const hurting = (casualties) => score(1, 0, { home: { casualties } });

  test.each([
    [hurting(2), hurting(2)],
    [hurting(2), score(1, 0)],
    [{ forfeited: 'away' }, score(3, 0)],
  ])('is passed over if it agrees: %#', (recorded, row) => {
    expect(resend(recorded, row)()).toEqual([]);
  });

  test.each([
    [hurting(2), hurting(3), 'Team 1 (casualties 2), Team 0 (casualties 0)'],
    [{ forfeited: 'away' }, score(1, 2), 'Team turned up, Team forfeited'],
  ])('is an error that gives that result, if it differs: %#', (recorded, row, words) => {
    expect(refusalOf(resend(recorded, row)).detail).toContain(words.replaceAll('Team', 'human'));
  });
});

test('a sheet of results calls each team by something that is its alone, and that is read as a name', () => {
  const league = newLeague(RESET);
  const names = { '=Sum': 'Ana', BYE: 'Bo', 'n/a': 'Cy', 'a@b.example': 'Di', bo: 'Ed', Twins: 'Flo', TWINS: 'Gus' };
  const ids = Object.keys(names).map((name) => league.enter(linemen({ name })));
  const coaches = new Map(Object.values(names).map((name, place) => [ids[place], { name }]));
  const cells = teamCells(league.season, coaches);
  expect(ids.map((id) => cells.get(id))).toEqual(['=Sum', undefined, 'Cy', 'Di', 'Ed', 'Flo', 'Gus']);
});
