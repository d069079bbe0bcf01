import { Columns, isNamed } from './columns.js';
import { findResultColumns, isResultHeading, LABELS, type ResultField } from './result-headings.js';
import { type Cells, readRows } from './rows.js';
import { type Line, readTable } from './table.js';
import type { Reading } from './types.js';

export type { ResultField };

export interface ResultRow {
  row: number;
  round?: number;
  home: string;
  /** Null is a bye. */
  away: string | null;
  /** Both are null for a game not yet played. */
  homeTouchdowns: number | null;
  awayTouchdowns: number | null;
  homeCasualties?: number;
  awayCasualties?: number;
}

const HIGHEST_SCORE = 99;
const HIGHEST_ROUND = 999;
const BYE = /^[-–([* ]*bye[-–)\]* ]*$/i;
const ROUND = /^(?:round|rnd|rd|r)\.? ?(\d{1,3}):?$/i;

/** `named` gives the heading or letter of a field's column, or '' to leave the field unread. */
export function readResults(text: string, named: Partial<Record<ResultField, string>> = {}): Reading<ResultRow> {
  const isHeading = (cell: string) => isResultHeading(cell) || isNamed(cell, named);
  const table = readTable(text, isHeading, '"Home,Away,Home touchdowns,Away touchdowns"');
  if ('detail' in table) return { rows: [], errors: [table], columns: [] };

  const columns = new Columns(table.headings, LABELS, named);
  findResultColumns(columns);

  let section = table.titles.map(roundAnnounced).findLast(Boolean);
  return readRows(table.body, columns, (cells) => {
    const announced = roundAnnounced(cells.line);
    if (announced === undefined) return readResult(cells, section);
    section = announced;
    return undefined;
  });
}

/** A row that says only "Round 2" heads the games under it. */
function roundAnnounced({ cells }: Line): number | undefined {
  const [only = '', ...others] = cells.filter(Boolean);
  return (others.length === 0 && Number(ROUND.exec(only)?.[1])) || undefined;
}

function readResult(cells: Cells<ResultField>, section: number | undefined): ResultRow | undefined {
  const round = cells.count('round', 1, HIGHEST_ROUND, cells.text('round').replace(ROUND, '$1')) ?? section;
  const [first, second] = [readSide(cells, 'home'), readSide(cells, 'away')];
  if (!first || !second || cells.errors.length > 0) return undefined;

  const [home, away] = first.name === null ? [second, first] : [first, second];
  if (home.name === null) return cells.refuse('away', 'Both sides are byes. Name a team, or delete the row.');
  if (home.name === away.name) return cells.refuse('away', 'A team cannot play itself. Correct one of the names.');

  const [unscored, ...alsoUnscored] = [home, away].filter(({ touchdowns }) => touchdowns === undefined);
  if (unscored && away.name !== null) {
    const field = `${unscored.side}Touchdowns` as const;
    if (alsoUnscored.length === 0) {
      return cells.refuse(
        field,
        'Only one score is filled in. Write 0 for none, or empty both if the game is unplayed.',
      );
    }
    if (home.casualties || away.casualties) {
      return cells.refuse(field, 'The game has casualties but no score. Fill in both scores, with 0 for none.');
    }
  }
  return {
    row: cells.line.row,
    ...(round && { round }),
    home: home.name,
    away: away.name,
    homeTouchdowns: unscored ? null : (home.touchdowns ?? null),
    awayTouchdowns: unscored ? null : (away.touchdowns ?? null),
    ...(home.casualties !== undefined && { homeCasualties: home.casualties }),
    ...(away.casualties !== undefined && { awayCasualties: away.casualties }),
  };
}

function readSide(cells: Cells<ResultField>, side: 'home' | 'away') {
  const name = cells.requiredName(side, 'Fill it in, or write BYE.');
  const touchdowns = cells.count(`${side}Touchdowns`, 0, HIGHEST_SCORE);
  const casualties = cells.count(`${side}Casualties`, 0, HIGHEST_SCORE);
  return name === undefined ? undefined : { side, name: BYE.test(name) ? null : name, touchdowns, casualties };
}
