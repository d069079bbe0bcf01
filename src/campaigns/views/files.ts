/** A campaign as spreadsheets, and as the NAF's file. */
import { titleCase } from '../../rules/referee/options.js';
import { SIDES } from '../../rules/state/words.js';
import type { Coaches } from '../coaches.js';
import { type NafSide, nafReport } from '../naf.js';
import { casualtiesOf } from '../season/scoring.js';
import { fixturesOf, type Season, type Stage } from '../season/season.js';
import { wasPlayed } from '../shapes/results.js';
import { writeSheet } from '../spreadsheets/write.js';
import { roundNumberOf } from './schedule.js';
import type { Standing } from './tables.js';
import { teamCells } from './team-cells.js';

const STANDING_COLUMNS = {
  Rank: 'rank',
  Team: 'name',
  Race: 'race',
  Coach: 'coach',
  Status: 'status',
  Played: 'played',
  Won: 'won',
  Drawn: 'drawn',
  Lost: 'lost',
  Byes: 'byes',
  Points: 'points',
  'Of which bonuses': 'bonusPoints',
  'Of which adjustments': 'adjustment',
  'Touchdowns for': 'touchdownsFor',
  'Touchdowns against': 'touchdownsAgainst',
  'Casualties for': 'casualtiesFor',
  'Casualties against': 'casualtiesAgainst',
} as const;

export function standingsSheet(table: readonly Standing[]): string {
  const tieBreakers = (table[0]?.tieBreakers ?? []).map(({ name }) => titleCase(name));
  return writeSheet(
    [...Object.keys(STANDING_COLUMNS), ...tieBreakers, 'Team id', 'External id'],
    table.map((line) => [
      ...Object.values(STANDING_COLUMNS).map((field) => line[field]),
      ...line.tieBreakers.map(({ value }) => value),
      line.teamId,
      line.externalId,
    ]),
  );
}

/** It can be filled in and imported again. */
export function resultsSheet(season: Season, stage: Stage | undefined, coaches: Coaches): string {
  const cells = teamCells(season, coaches);
  const stageIds = [...season.stages.keys()];
  const fixtures = stage ? fixturesOf(season, { stageId: stage.id }) : [...season.fixtures.values()];
  const rows = fixtures.map((fixture) => {
    const { id, stageId, home, away, result } = fixture;
    const game = result?.kind === 'friendly' || wasPlayed(result) ? result : null;
    return [
      stageId && stageIds.indexOf(stageId) + 1,
      roundNumberOf(season, fixture),
      fixture.table,
      cells.get(home) ?? home,
      away ? (cells.get(away) ?? away) : 'BYE',
      ...SIDES.map((side) => game?.[side].touchdowns ?? null),
      ...SIDES.map((side) => game && casualtiesOf(game[side], season.settings.casualties)),
      result?.kind ?? null,
      result?.winner ?? null,
      result && (result.reported ? 'yes' : 'no'),
      result?.playedAt ?? null,
      id,
    ];
  });
  const scores = ['Home touchdowns', 'Away touchdowns', 'Home casualties', 'Away casualties'];
  return writeSheet(
    ['Stage', 'Round', 'Table', 'Home', 'Away', ...scores, 'Kind', 'Won by', 'Reported', 'Played at', 'Fixture id'],
    rows,
  );
}

/** Byes, forfeits, friendlies and void results are left out. */
export function nafFile(season: Season, coaches: Coaches, organiser: string): string {
  const games = [...season.fixtures.values()].flatMap((fixture) => {
    const { result, fixed } = fixture;
    if (!wasPlayed(result) || !fixed) return [];
    const sides = SIDES.map((side) => ({
      coach: coaches.get(fixture[side] ?? '') ?? { name: '' },
      race: fixed[side].squad.race,
      rating: fixed[side].rating,
      touchdowns: result[side].touchdowns,
      casualties: casualtiesOf(result[side], 'caused'),
    }));
    return [{ playedAt: new Date(result.playedAt), sides: sides as [NafSide, NafSide] }];
  });
  return nafReport(organiser, games);
}
