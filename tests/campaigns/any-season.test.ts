/** Whatever is asked of a campaign, in any order, is done or refused, and leaves it readable with its books straight. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tell } from '../../src/campaigns/log/commentary.js';
import { decide } from '../../src/campaigns/season/decide.js';
import { lineupFor, sheetOf } from '../../src/campaigns/season/roster.js';
import { NO_PART } from '../../src/campaigns/shapes/results.js';
import { resultsSheet } from '../../src/campaigns/views/files.js';
import { viewOfCampaign } from '../../src/campaigns/views/schedule.js';
import { leadersOf, tableOf } from '../../src/campaigns/views/tables.js';
import { decisionOf, offersOf } from '../../src/campaigns/views/team.js';
import { Problem } from '../../src/requests/problem.js';
import { newMatch } from '../../src/rules/new-match.js';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { checkSheet } from '../../src/rules/teams/check.js';

const SEVENS = rulesetOf('sevens');
const RACES = Object.values(SEVENS.presets).map(({ race }) => race);
const AT = '2026-03-01T12:00:00.000Z';
const SEASONS = Number(process.env.SEASONS ?? 6);

function anyAction(season, below) {
  const any = ([...list]) => list[below(list.length)];
  const [team, other] = [any(season.teams.values()), any(season.teams.values())];
  const fixture = any(below(3) ? [...season.fixtures.values()].slice(-4) : season.fixtures.values());
  const stage = any(season.stages.values());
  const side = (which) => {
    const squad = fixture.fixed?.[which].squad ?? season.teams.get(fixture[which] ?? fixture.home);
    const fit = squad.players.filter(({ missing }) => !missing).map(({ number }) => number);
    const rate = any([1, 4, 9, 9]);
    const injuries = fit
      .filter(() => below(rate) === 0)
      .map((number) => ({ number, injury: any(['dead', 'seriously-injured']) }))
      .map((each) => (each.injury === 'dead' && below(9) === 0 ? { ...each, fate: any(['raised', 'rotted']) } : each));
    return { touchdowns: below(4), injuries, tookPart: fit.filter(() => below(4)), wizard: below(9) === 0 };
  };
  const report = () =>
    below(9) === 0
      ? { forfeited: any(['home', 'away', 'both']) }
      : { home: side('home'), away: side('away'), ...(below(9) === 0 && { conceded: 'away' }) };
  const manage = (action) => ({ type: 'manage-team', teamId: team.id, action });
  const owing = [...season.teams.values()].find((each) => decisionOf(SEVENS, season, each));
  if (owing && below(4))
    return { type: 'manage-team', teamId: owing.id, action: any(decisionOf(SEVENS, season, owing).options).action };

  const fixtureId = fixture?.id;
  const correct = (correction) => ({ type: 'correct-result', fixtureId, correction: { ...correction, reason: 'So.' } });
  const ofFixtures = [
    () => ({ type: 'report-result', fixtureId, report: report() }),
    () => ({ type: 'report-result', fixtureId, report: report() }),
    () => ({ type: 'open-match', fixtureId, terms: {} }),
    () => correct({ result: report() }),
    () => correct({ void: true }),
    () => ({ type: 'cancel-fixture', fixtureId }),
    () => ({
      type: 'redraw-round',
      roundId: fixture.roundId,
      redraw: { fixtures: [{ home: fixture.home, away: fixture.away }] },
    }),
    () => {
      const live = [...season.fixtures.values()].find(({ matchId, result }) => matchId && !result);
      const part = { ...NO_PART, tookPart: [1, 2, 3], injuries: [{ number: 1, injury: 'dead' }] };
      const result = { kind: 'played', winner: 'home', excused: false, playedAt: AT, home: part, away: part };
      return live && { type: 'take-result', fixtureId: live.id, result };
    },
  ];
  return any([
    ...(fixture ? ofFixtures : []),
    () => ({ type: 'pair-round', stageId: stage.id, round: { allowRematches: true } }),
    () => ({ type: 'add-fixture', challenge: { home: team.id, away: other.id, friendly: below(9) === 0 } }),
    () => manage(any(offersOf(SEVENS, season, team))?.action ?? { type: 'rejoin' }),
    () => manage({ type: below(5) ? 'rejoin' : 'drop' }),
  ])();
}

function expectSound(season, events) {
  for (const event of events) expect(tell(event, season)).not.toMatch(/undefined|null|A team/);
  for (const team of season.teams.values()) {
    expect(checkSheet(SEVENS, sheetOf(team)).problems).toEqual([]);
    expect(team.treasury).toBeGreaterThanOrEqual(0);
    expect(decisionOf(SEVENS, season, team)?.options).not.toEqual([]);
  }
  for (const { fixtureId, options } of events.filter(({ type }) => type === 'match-opened')) {
    const { home, away } = season.fixtures.get(fixtureId).fixed;
    newMatch({ ruleset: SEVENS, options, home: lineupFor(SEVENS, home, false), away: lineupFor(SEVENS, away, false) });
  }
}

test('no run of actions breaks a campaign', () => {
  const seen = new Set();
  for (const numbers of fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed: 3, numRuns: SEASONS })) {
    const below = (count) => numbers.next().value % count;
    let [season, seq, ids] = [undefined, 0, 0];
    const log = [];
    function act(action) {
      const by = { kind: 'organiser', teamId: null };
      const office = decide(season, action, {
        seq: ++seq,
        at: AT,
        by,
        die: (sides) => 1 + below(sides),
        newId: () => `id-${++ids}`,
      });
      season = office.season;
      log.push(...office.events);
      return office.events;
    }
    act({ type: 'create-campaign', settings: { name: 'League', fanFactorRoll: true } });
    const races = ['undead', 'nurgles-rotters', ...[1, 2, 3].map(() => RACES[below(RACES.length)])];
    act({ type: 'enter-teams', entrants: races.map((preset) => ({ team: { preset } })) });
    for (const format of ['ladder', 'swiss', 'round-robin', 'knockout']) act({ type: 'add-stage', stage: { format } });

    for (let step = 0; step < 400; step++) {
      const action = anyAction(season, below);
      try {
        const events = action ? act(action) : [];
        expectSound(season, events);
      } catch (error) {
        // Nobody could be told that a match's result or a listed option was refused.
        const mayBeRefused = action.type !== 'take-result' && !['star-roll', 'advance'].includes(action.action?.type);
        if (!(error instanceof Problem && mayBeRefused)) throw error;
      }
    }

    expectSound(
      season,
      log.filter(({ type }) => type === 'result-recorded'),
    );
    viewOfCampaign({ season, createdAt: new Date(AT) });
    leadersOf(season, undefined, 10);
    resultsSheet(season, undefined, new Map());
    const table = tableOf(season, undefined, new Map());
    const total = (field) => table.reduce((sum, line) => sum + line[field], 0);
    expect(total('casualtiesFor')).toBe(total('casualtiesAgainst'));
    for (const { type, cause } of log) seen.add(`${type} ${cause}`);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'player-joined topped-up',
      'player-joined corrected',
      'player-left drafted',
      'not-undone roster',
    ]),
  );
});
