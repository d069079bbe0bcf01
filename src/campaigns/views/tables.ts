/** Standings and leaders. */
import { type Static, Type } from '@sinclair/typebox';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import { SIDES } from '../../rules/state/words.js';
import { Nullable, Shape } from '../../shapes/define.js';
import type { Coaches } from '../coaches.js';
import { castOf } from '../season/cast.js';
import { casualtiesOf, counts } from '../season/scoring.js';
import { fixturesOf, type Season, type Stage, teamOf } from '../season/season.js';
import { standingsOf } from '../season/standings.js';
import { wasPlayed } from '../shapes/results.js';
import { TeamId, TieBreaker } from '../shapes/settings.js';
import { TeamStatus } from './team.js';

const Count = Type.Integer();

export const Standing = Shape('Standing', "One team's line in the table.", {
  rank: Type.Integer({ description: 'Teams that no tie-breaker parts share one.' }),
  teamId: TeamId,
  externalId: Nullable(Type.String()),
  name: Type.String(),
  race: Type.String(),
  coach: Nullable(Type.String()),
  status: TeamStatus,
  played: Type.Integer({ description: 'Won, drawn and lost, with forfeits and the byes that score.' }),
  won: Count,
  drawn: Count,
  lost: Count,
  byes: Count,
  points: Type.Number({ description: 'With bonuses and adjustments.' }),
  bonusPoints: Type.Number(),
  adjustment: Type.Number(),
  touchdownsFor: Count,
  touchdownsAgainst: Count,
  casualtiesFor: Count,
  casualtiesAgainst: Count,
  tieBreakers: Type.Array(
    Shape('TieBreakerValue', "A team's value in one tie-breaker.", { name: TieBreaker, value: Type.Number() }),
  ),
});
export type Standing = Static<typeof Standing>;

export function tableOf(season: Season, stage: Stage | undefined, coaches: Coaches): Standing[] {
  return standingsOf(season, stage).map(({ rank, team, games, ...totals }) => ({
    rank,
    teamId: team.id,
    externalId: team.externalId,
    name: team.name,
    race: team.race,
    coach: coaches.get(team.id)?.name ?? null,
    status: team.dropped ? 'dropped' : 'active',
    played: games.length,
    drawn: games.filter(({ score }) => score.outcome === 'drawn').length,
    lost: games.filter(({ score }) => score.outcome === 'lost').length,
    byes: games.filter(({ opponent }) => opponent === null).length,
    ...totals,
  }));
}

const LEADER = { rank: Count, teamId: TeamId, teamName: Type.String(), count: Count };
const TeamLeader = Shape('TeamLeader', 'A team and its total, from the games that it played.', LEADER);
const PlayerLeader = Shape('PlayerLeader', 'A player and his total. He may have left the roster since.', {
  ...LEADER,
  playerId: Type.String(),
  number: Count,
  name: Nullable(Type.String()),
  position: Type.String(),
});
type PlayerLeader = Static<typeof PlayerLeader>;

const Board = Shape('LeaderBoard', 'The best first.', {
  teams: Type.Array(TeamLeader),
  players: Type.Array(PlayerLeader),
});
export const Leaders = Shape('Leaders', 'Who has scored and caused the most.', {
  touchdowns: Board,
  casualties: Board,
});

function ranked<T extends { count: number }>(tally: Map<string, T>, limit: number): (T & { rank: number })[] {
  const sorted = [...tally.values()].filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
  return sorted
    .slice(0, limit)
    .map((each) => ({ rank: sorted.findIndex(({ count }) => count === each.count) + 1, ...each }));
}

function boardOf(
  season: Season,
  stage: Stage | undefined,
  what: 'touchdowns' | 'casualties',
  limit: number,
): Static<typeof Board> {
  const { ruleset, casualties: which } = season.settings;
  const teams = new Map<string, Omit<Static<typeof TeamLeader>, 'rank'>>();
  const players = new Map<string, Omit<PlayerLeader, 'rank'>>();
  for (const fixture of stage ? fixturesOf(season, { stageId: stage.id }) : season.fixtures.values()) {
    const { result, fixed } = fixture;
    if (!wasPlayed(result) || !fixed) continue;
    for (const side of SIDES) {
      const { id: teamId, name: teamName } = teamOf(season, fixture[side] ?? fixture.home);
      const { touchdowns, scorers, inflicted } = result[side];
      const total = what === 'touchdowns' ? touchdowns : casualtiesOf(result[side], which);
      teams.set(teamId, { teamId, teamName, count: total + (teams.get(teamId)?.count ?? 0) });
      const doers =
        what === 'touchdowns' ? scorers : inflicted.filter((each) => counts(each, which)).map(({ by }) => by);
      for (const { id, number, name, position } of castOf(rulesetOf(ruleset), fixed, result, side)) {
        const count = doers.filter((each) => each === number).length + (players.get(teamId + id)?.count ?? 0);
        players.set(teamId + id, { teamId, teamName, count, playerId: id, number, name, position });
      }
    }
  }
  return { teams: ranked(teams, limit), players: ranked(players, limit) };
}

export function leadersOf(season: Season, stage: Stage | undefined, limit: number): Static<typeof Leaders> {
  return {
    touchdowns: boardOf(season, stage, 'touchdowns', limit),
    casualties: boardOf(season, stage, 'casualties', limit),
  };
}
