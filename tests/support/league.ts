/** A campaign with no service: actions go straight to the rules, with dice that the test chooses. */
import { decide } from '../../src/campaigns/season/decide.js';
import { worthOf } from '../../src/campaigns/season/roster.js';
import { fixturesOf } from '../../src/campaigns/season/season.js';
import { standingsOf } from '../../src/campaigns/season/standings.js';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';

/** Players of one position, numbered from 1, or of those listed. */
export function sheet(race, positions, more = {}) {
  return { name: race, race, players: positions.map((position, index) => ({ number: index + 1, position })), ...more };
}

/** Seven linemen at 50 and a Fan Factor of 1 at 20 cost 370, which leaves 230. */
export const linemen = (more, count = 7) => sheet('human', Array(count).fill('lineman'), more);

export const score = (home, away, more = {}) => ({
  ...more,
  home: { touchdowns: home, ...more.home },
  away: { touchdowns: away, ...more.away },
});

export function newLeague(settings = {}) {
  let [season, seq, ids, lots] = [undefined, 0, 0, 1000];

  /** Every D6 must be given, and used. Lots fall so that the earlier team is the luckier. */
  function act(action, dice = [], by = { kind: 'organiser', teamId: null }) {
    const left = [...dice];
    const die = (sides) => {
      if (sides > 6) return lots--;
      if (left.length === 0) throw new Error('a die was rolled that the test did not give');
      return left.shift();
    };
    const office = decide(season, action, {
      seq: seq + 1,
      at: '2026-03-01T12:00:00.000Z',
      by,
      die,
      newId: () => `id-${++ids}`,
    });
    if (left.length > 0) throw new Error(`${left.length} dice were not rolled`);
    [season, seq] = [office.season, seq + 1];
    return office.events;
  }
  const first = (events, type) => events.find((event) => event.type === type);
  act({ type: 'create-campaign', settings: { name: 'League', ...settings } });

  const league = {
    act,
    get season() {
      return season;
    },
    team: (id) => ({ ...season.teams.get(id), ...worthOf(rulesetOf(season.settings.ruleset), season.teams.get(id)) }),
    numbers: (id) => season.teams.get(id).players.map(({ number }) => number),
    enter: (team = linemen(), more = {}) =>
      first(act({ type: 'enter-teams', entrants: [{ team, ...more }] }), 'team-entered').teamId,
    enterMany: (count) =>
      Array.from({ length: count }, (_, index) => league.enter(linemen({ name: `Team ${index + 1}` }))),
    stage: (format, more = {}) => first(act({ type: 'add-stage', stage: { format, ...more } }), 'stage-added').stageId,
    pair(stageId, round = {}) {
      const paired = first(act({ type: 'pair-round', stageId, round }), 'round-paired');
      return { ...paired, fixtures: fixturesOf(season, { roundId: paired.roundId }) };
    },
    meet(home, away, more = {}) {
      if (season.stages.size === 0) league.stage('ladder');
      return first(act({ type: 'add-fixture', challenge: { home, away, ...more } }), 'fixture-added').fixtureId;
    },
    report: (fixtureId, report, dice) => act({ type: 'report-result', fixtureId, report }, dice),
    play(home, away, report, dice) {
      const fixtureId = league.meet(home, away);
      league.report(fixtureId, report, dice);
      return fixtureId;
    },
    correct: (fixtureId, result, dice) =>
      act(
        {
          type: 'correct-result',
          fixtureId,
          correction: { ...(result ? { result } : { void: true }), reason: 'A slip.' },
        },
        dice,
      ),
    manage: (teamId, action, dice, by) => act({ type: 'manage-team', teamId, action }, dice, by),
    /** A roll of 3, the skill, and a Draft that he survives. */
    star(teamId, number, advance = 'block', draft = 6) {
      league.manage(teamId, { type: 'star-roll', number }, [1, 2]);
      return league.manage(teamId, { type: 'advance', advance }, [draft]);
    },
    table: (stageId) => standingsOf(season, season.stages.get(stageId)),
  };
  return league;
}

/** The problem that a call is refused with. */
export function refusalOf(call) {
  try {
    call();
  } catch (error) {
    if (!error.code) throw error;
    return error.toJSON();
  }
  throw new Error('it was not refused');
}

export function twoTeams(settings, home = linemen(), away = linemen()) {
  const league = newLeague(settings);
  return { league, a: league.enter(home), b: league.enter(away) };
}
