import { Columns, isNamed } from './columns.js';
import { type NamedRace, RaceNames } from './races.js';
import { type Cells, readRows } from './rows.js';
import { type Line, readTable } from './table.js';
import { keyOf, quote } from './text.js';
import type { Reading } from './types.js';

export interface EntrantRow {
  row: number;
  coach: string;
  teamName?: string;
  /** The race's id. */
  race: string;
  nafName?: string;
  nafNumber?: number;
  externalId?: string;
}

export type EntrantField = Exclude<keyof EntrantRow, 'row'>;

const LABELS: Record<EntrantField, string> = {
  coach: 'coach',
  teamName: 'team name',
  race: 'race',
  nafName: 'NAF name',
  nafNumber: 'NAF number',
  externalId: 'external id',
};

/** Matched against a heading in lower case, without spaces, punctuation or a remark in brackets. */
const HEADINGS: Record<EntrantField, RegExp> = {
  coach: /^(your)?((coach|player)(s?name)?|(full)?name)$/,
  teamName: /^(your)?(teams?name|nameofteam)$/,
  race: /^(your)?((team)?(race|faction)|teamtype|roster)$/,
  nafName: /^(your)?naf(name|nick|nickname|username|handle)$/,
  nafNumber: /^(your)?naf(number|num|nr|no|id)?$/,
  externalId: /^(external|entrant|registration)?id$/,
};
const FIELDS = Object.keys(HEADINGS) as EntrantField[];
const HIGHEST_NAF_NUMBER = 9_999_999;

const plain = (heading: string) => keyOf(heading.replace(/\([^()]*\)/g, ''));
const isTeam = (heading: string) => plain(heading) === 'team';
const fieldOf = (heading: string) => FIELDS.find((field) => HEADINGS[field].test(plain(heading)));

/** `named` gives the heading or letter of a field's column, or '' to leave the field unread. */
export function readEntrants(
  text: string,
  races: readonly NamedRace[],
  named: Partial<Record<EntrantField, string>> = {},
): Reading<EntrantRow> {
  const isHeading = (cell: string) => fieldOf(cell) !== undefined || isTeam(cell) || isNamed(cell, named);
  const table = readTable(text, isHeading, '"Coach,Team Name,Race"');
  if ('detail' in table) return { rows: [], errors: [table], columns: [] };

  const raceNames = new RaceNames(races);
  const columns = new Columns(table.headings, LABELS, named);
  for (const field of FIELDS)
    columns.choose(
      field,
      columns.free((heading) => fieldOf(heading) === field),
    );
  settleTeamColumn(columns, table.body, raceNames, named.race !== undefined);
  columns.require('coach', 'Coach');
  columns.require('race', 'Race');

  const rowsById = new Map<string, number>();
  return readRows(table.body, columns, (cells) => {
    const entrant = readEntrant(cells, raceNames);
    if (entrant?.externalId === undefined) return entrant;
    const earlier = rowsById.get(entrant.externalId);
    if (earlier) return cells.refuse('externalId', `Row ${earlier} has the same id. Give each entrant its own.`);
    rowsById.set(entrant.externalId, entrant.row);
    return entrant;
  });
}

/** "Team" heads races on some sheets and team names on others. The other headings say which, or else its cells do. */
function settleTeamColumn(
  columns: Columns<EntrantField>,
  body: readonly Line[],
  races: RaceNames,
  raceNamed: boolean,
): void {
  const candidates = columns.free(isTeam);
  const [place] = candidates;
  if (place === undefined) return;
  const values = body.map(({ cells }) => cells[place] ?? '').filter(Boolean);
  const aRace = values.find((value) => races.looksLikeRace(value));
  const aName = values.find((value) => !races.looksLikeRace(value));
  const advice = 'Set raceColumn to the heading of the races, and teamNameColumn to that of any names.';

  if (!columns.isOpen('teamName')) columns.choose('race', candidates);
  else if (aRace === undefined || (aName !== undefined && !columns.isOpen('race')))
    columns.choose('teamName', candidates);
  else if (aName !== undefined) {
    const mix = `a race, ${quote(aRace)}, and what may be a team name, ${quote(aName)}`;
    columns.doubt(['race'], place, `${columns.describe(place)} holds both ${mix}. ${advice}`);
  } else if (columns.isOpen('race')) columns.choose('race', candidates);
  else if (!raceNamed)
    columns.doubt(['race'], place, `${columns.describe(place)} holds races, but so may another column. ${advice}`);
}

function readEntrant(cells: Cells<EntrantField>, races: RaceNames): EntrantRow | undefined {
  const coach = cells.requiredName('coach', 'Fill it in, or delete the row.');
  const teamName = cells.name('teamName');
  const race = readRace(cells, races);
  const nafName = cells.name('nafName');
  const nafNumber = readNafNumber(cells);
  const externalId = cells.name('externalId');
  if (coach === undefined || race === undefined) return undefined;
  return {
    row: cells.line.row,
    coach,
    ...(teamName && { teamName }),
    race,
    ...(nafName && { nafName }),
    ...(nafNumber && { nafNumber }),
    ...(externalId && { externalId }),
  };
}

function readRace(cells: Cells<EntrantField>, races: RaceNames): string | undefined {
  const typed = cells.requiredName('race', 'Fill it in, or delete the row.');
  if (typed === undefined) return undefined;
  const race = races.read(typed);
  return 'id' in race ? race.id : cells.refuse('race', race.doubt);
}

function readNafNumber(cells: Cells<EntrantField>): number | undefined {
  const typed = cells.text('nafNumber').replace(/^# ?/, '');
  if (/^(0|no|none|non.?naf)$/i.test(typed)) return undefined;
  const grouped = /^\d{1,3}([,.'’ ]\d{3})+$/.test(typed);
  return cells.count('nafNumber', 1, HIGHEST_NAF_NUMBER, grouped ? typed.replace(/\D/g, '') : typed);
}
