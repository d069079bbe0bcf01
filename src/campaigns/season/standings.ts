import { sum } from '../../rules/referee/dice.js';
import { other, SIDES } from '../../rules/state/words.js';
import type { TieBreaker } from '../shapes/settings.js';
import { type Score, scoreOf } from './scoring.js';
import { fixturesOf, type Season, type Stage, type Team, teamOf } from './season.js';

interface Game {
  readonly score: Score;
  readonly opponent: string | null;
}

export interface Line extends Omit<Score, 'outcome'> {
  readonly team: Team;
  readonly games: readonly Game[];
  readonly won: number;
  readonly adjustment: number;
  readonly tieBreakers: { readonly name: TieBreaker; readonly value: number }[];
  rank: number;
}

/** Until a stage is seeded, it holds the teams that it names, or nobody if it is waiting for standings, or everybody. */
export function teamsIn(season: Season, stage?: Stage): Team[] {
  const ids = stage?.teams ?? stage?.terms.teams ?? (stage?.terms.top ? [] : season.teams.keys());
  return [...ids].map((id) => teamOf(season, id));
}

function linesOf(season: Season, stage: Stage | undefined): Line[] {
  const games = new Map(teamsIn(season, stage).map(({ id }): [string, Game[]] => [id, []]));
  for (const fixture of stage ? fixturesOf(season, { stageId: stage.id }) : season.fixtures.values()) {
    for (const side of SIDES) {
      const score = scoreOf(season.settings, fixture.result, side);
      if (score) games.get(fixture[side] ?? '')?.push({ score, opponent: fixture[other(side)] });
    }
  }
  return [...games].map(([id, own]) => {
    const team = teamOf(season, id);
    const total = (field: keyof Omit<Score, 'outcome'>): number => sum(own.map(({ score }) => score[field]));
    // Points that were given before any stage was added belong to the first.
    const [first] = season.stages.keys();
    const adjustments = team.adjustments.filter(({ stageId }) => !stage || (stageId ?? first) === stage.id);
    const adjustment = sum(adjustments.map(({ points }) => points));
    return {
      team,
      games: own,
      won: own.filter(({ score }) => score.outcome === 'won').length,
      adjustment,
      points: total('points') + adjustment,
      bonusPoints: total('bonusPoints'),
      touchdownsFor: total('touchdownsFor'),
      touchdownsAgainst: total('touchdownsAgainst'),
      casualtiesFor: total('casualtiesFor'),
      casualtiesAgainst: total('casualtiesAgainst'),
      tieBreakers: [],
      rank: 0,
    };
  });
}

/** `level` holds the teams that nothing so far has parted this one from. */
type Measure = (line: Line, level: ReadonlySet<string | null>, points: ReadonlyMap<string | null, number>) => number;

const netTouchdowns = (line: Line): number => line.touchdownsFor - line.touchdownsAgainst;
const netCasualties = (line: Line): number => line.casualtiesFor - line.casualtiesAgainst;

const MEASURES: Record<TieBreaker, Measure> = {
  'opponents-points': ({ games }, _, points) => sum(games.map(({ opponent }) => points.get(opponent) ?? 0)),
  'net-touchdowns': netTouchdowns,
  'net-casualties': netCasualties,
  'net-total': (line) => netTouchdowns(line) + netCasualties(line),
  touchdowns: (line) => line.touchdownsFor,
  casualties: (line) => line.casualtiesFor,
  wins: (line) => line.won,
  'head-to-head': ({ games }, level) =>
    sum(games.filter((game) => level.has(game.opponent)).map(({ score }) => score.points)),
  lot: ({ team }) => team.lot,
};

/** Parts lines into groups of equal value, highest first. */
function part(lines: readonly Line[], value: (line: Line) => number): Line[][] {
  const groups = new Map<number, Line[]>();
  for (const line of lines) {
    const group = groups.get(value(line)) ?? [];
    group.push(line);
    groups.set(value(line), group);
  }
  return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
}

/** Best first. Teams that no tie-breaker parts share a rank, and stand in the order of their lots. */
export function standingsOf(season: Season, stage?: Stage): Line[] {
  const lines = linesOf(season, stage).sort((a, b) => b.team.lot - a.team.lot);
  const points = new Map(lines.map((line) => [line.team.id, line.points]));
  let groups = part(lines, (line) => line.points);
  for (const name of season.settings.tieBreakers) {
    groups = groups.flatMap((group) => {
      const level = new Set(group.map(({ team }) => team.id));
      for (const line of group) line.tieBreakers.push({ name, value: MEASURES[name](line, level, points) });
      return part(group, (line) => line.tieBreakers.at(-1)?.value ?? 0);
    });
  }
  let rank = 1;
  for (const group of groups) {
    for (const line of group) line.rank = rank;
    rank += group.length;
  }
  return groups.flat();
}
