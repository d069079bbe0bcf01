/** A spreadsheet of results. It may be sent again as it grows: what is recorded already is left alone. */
import { Problem } from '../../requests/problem.js';
import { SIDES, type Side } from '../../rules/state/words.js';
import type { SheetRow } from '../shapes/actions.js';
import type { FixtureResult, SideReport } from '../shapes/results.js';
import type { RowError } from '../spreadsheets/types.js';
import { addFixture } from './fixtures.js';
import { type Office, unfit } from './office.js';
import { reportResult } from './reports.js';
import { pairRound } from './rounds.js';
import { casualtiesOf } from './scoring.js';
import { fixtureOf, fixturesOf, type Season, stageOf } from './season.js';

export function illegalImport(rows: readonly RowError[]): Problem {
  const first = rows.slice(0, 3).map(({ row, detail }) => `Row ${row}: ${detail}`);
  const more = rows.length > first.length ? ' `rows` lists the rest.' : '';
  return new Problem('illegal-import', `Nothing was taken in. ${first.join(' ')}${more}`, { rows });
}

export function importResults(office: Office, stageId: string, rows: readonly SheetRow[]): void {
  const errors: RowError[] = [];
  const claimed = new Set<string>();
  const unpairable = new Set<number | undefined>();
  for (const row of rows.toSorted((a, b) => (a.round ?? 0) - (b.round ?? 0))) {
    try {
      if (unpairable.has(row.round)) continue;
      unpairable.add(row.round);
      pairIfNew(office, stageId, row, rows);
      unpairable.delete(row.round);
      takeRow(office, stageId, row, claimed);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      errors.push({ row: row.row, column: null, detail: error.message });
    }
  }
  if (errors.length > 0) throw illegalImport(errors.sort((a, b) => a.row - b.row));
}

/** The rows of a round that has not been paired are its draw. */
function pairIfNew(office: Office, stageId: string, { round }: SheetRow, rows: readonly SheetRow[]): void {
  const { terms, rounds } = stageOf(office.season, stageId);
  if (terms.format === 'ladder' || round === undefined || round <= rounds.length) return;
  if (round > rounds.length + 1) throw unfit(`Round ${rounds.length + 1} must be paired before round ${round}.`);
  const fixtures = rows.filter((each) => each.round === round).map(({ home, away }) => ({ home, away }));
  pairRound(office, stageId, { number: round, fixtures });
}

function takeRow(office: Office, stageId: string, row: SheetRow, claimed: Set<string>): void {
  const { season } = office;
  const { terms, rounds } = stageOf(season, stageId);
  const { home, away, round, report } = row;
  const isLadder = terms.format === 'ladder';
  const meetings = fixturesOf(season, { stageId }).filter(
    (each) =>
      !claimed.has(each.id) &&
      (isLadder || round === undefined || each.roundId === rounds[round - 1]?.id) &&
      ((each.home === home && each.away === away) || (each.home === away && each.away === home)),
  );
  // In a double round robin, who is at home tells the two meetings apart.
  const known = (isLadder ? undefined : meetings.find((each) => each.home === home)) ?? meetings[0];
  if (isLadder && !away) return;
  const fixture =
    known ?? (isLadder && away ? fixtureOf(season, addFixture(office, { home, away, stageId })) : undefined);
  if (!fixture) {
    const names = [home, away].map((id) => (id ? office.team(id).name : 'a bye')).join(' and ');
    throw unfit(`There is no further fixture of ${names}. Check the round, or pair it first, or add a Round column.`);
  }
  claimed.add(fixture.id);
  if (!report || !away) return;

  const oriented = fixture.home === home ? report : { home: report.away, away: report.home };
  const { result } = fixture;
  if (!result || result.kind === 'void') reportResult(office, fixture.id, oriented);
  else if (!SIDES.every((side) => agrees(season, result, side, oriented[side]))) {
    const tally = (side: Side): string => {
      const [{ name }, part] = [office.team(fixture[side] ?? home), result[side]];
      if (result.kind === 'forfeit') return `${name} ${result.winner === side ? 'turned up' : 'forfeited'}`;
      return `${name} ${part.touchdowns} (casualties ${casualtiesOf(part, season.settings.casualties)})`;
    };
    throw unfit(
      `Fixture ${fixture.id} has another result already: ${SIDES.map(tally).join(', ')}. Change the row, or post a correction.`,
    );
  }
}

/** A forfeit is written with whatever score the organiser credits for it, but none for a team that did not come. */
function agrees({ settings }: Season, result: FixtureResult, side: Side, row: SideReport | undefined): boolean {
  if (result.kind === 'forfeit') return result.winner === side || row?.touchdowns === 0;
  const counted = [undefined, result[side].casualties, casualtiesOf(result[side], settings.casualties)];
  return row?.touchdowns === result[side].touchdowns && counted.includes(row.casualties);
}
