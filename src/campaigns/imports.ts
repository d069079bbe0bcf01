/** Entrants and results from an organiser's spreadsheet. A file is taken in whole, or not at all. */
import { type Static, Type } from '@sinclair/typebox';
import type { Bot } from '../analysis/bots.js';
import { Problem } from '../requests/problem.js';
import { RACES } from '../rules/teams/races.js';
import { Nullable, noted, Shape } from '../shapes/define.js';
import { type Coaches, coachesOf } from './coaches.js';
import { campaignOf, ORGANISE, open, type Visit, write } from './context.js';
import type { Campaign } from './log/campaign.js';
import type { Written } from './log/campaign-book.js';
import { EnteredTeam, enterTeams, type NewTeam } from './manage-teams.js';
import { rehearse } from './results.js';
import { illegalImport } from './season/result-sheet.js';
import { fixtureOf, type Team } from './season/season.js';
import type { CampaignAction, SheetRow } from './shapes/actions.js';
import { type EntrantField, type EntrantRow, readEntrants } from './spreadsheets/entrants.js';
import { type ResultField, type ResultRow, readResults } from './spreadsheets/results.js';
import { quote } from './spreadsheets/text.js';
import type { RowError } from './spreadsheets/types.js';
import { FixtureView, viewOfFixture } from './views/schedule.js';

export const SheetError = Shape('RowError', 'One thing that is wrong with a spreadsheet.', {
  row: Type.Integer({ description: 'As the spreadsheet numbers it.' }),
  column: noted(Nullable(Type.String()), 'The heading, or null if the fault is in no one column.'),
  detail: Type.String(),
});

const READING = {
  dryRun: Type.Boolean(),
  columns: Type.Array(
    Shape('SheetColumn', 'A heading, and the field that it was read as.', {
      heading: Type.String(),
      meaning: Nullable(Type.String()),
    }),
  ),
  errors: Type.Array(SheetError, { description: 'Only a dry run lists any. Otherwise they refuse the file.' }),
};

const ReadEntrant = Shape('ImportedEntrant', 'One row, as it was read.', {
  row: Type.Integer(),
  coach: Type.String(),
  race: Type.String(),
  teamName: Type.Optional(Type.String()),
  nafName: Type.Optional(Type.String()),
  nafNumber: Type.Optional(Type.Integer()),
  externalId: Type.Optional(Type.String()),
  known: Type.Boolean({
    description: 'True if the campaign had this entrant already, so that the row was passed over.',
  }),
});

export const ImportedTeams = Shape('ImportedTeams', 'What a sheet of entrants gave, or would give.', {
  ...READING,
  entrants: Type.Array(ReadEntrant),
  teams: Type.Array(EnteredTeam, { description: 'Those that entered, with their tokens. None in a dry run.' }),
});

export const ImportedResults = Shape('ImportedResults', 'What a sheet of results gave, or would give.', {
  ...READING,
  fixtures: Type.Array(FixtureView, { description: 'Those that it made, or gave a result.' }),
});

/** Every game of nine rounds, for as many teams as a campaign holds, and some to spare. */
export const MOST_RESULTS = 3000;

/** A name whatever its case. Upper case comes first, so that ß meets ss and a final sigma the other. */
const folded = (name: string | null | undefined): string => (name ?? '').normalize('NFKC').toUpperCase().toLowerCase();

/** What tells one entrant from another. */
interface Identity {
  readonly race: string;
  readonly externalId?: string | null;
  readonly coach: string;
  readonly teamName: string;
}

function identityOf({
  race,
  externalId,
  coach,
  teamName,
}: Pick<Identity, 'race' | 'externalId'> & Partial<Identity>): Identity {
  return { race, externalId, coach: folded(coach), teamName: folded(teamName) };
}

function isEntrant(row: Identity, other: Identity): boolean {
  if (row.externalId && other.externalId) return row.externalId === other.externalId;
  const isSameTeam = !row.teamName || !other.teamName || row.teamName === other.teamName;
  return row.race === other.race && row.coach === other.coach && isSameTeam;
}

function placeAmong(others: readonly Identity[], row: EntrantRow): number {
  const identity = identityOf(row);
  return others.findIndex((other) => isEntrant(identity, other));
}

export async function importTeams(
  visit: Visit,
  id: string,
  csv: string,
  {
    dryRun = false,
    bot,
    columns: named,
  }: { dryRun?: boolean; bot?: Bot; columns: Partial<Record<EntrantField, string>> },
): Promise<Static<typeof ImportedTeams>> {
  const latest = await open(visit, id, ORGANISE);
  const { rows, errors: unread, columns } = readEntrants(csv, RACES, named);
  const errors = [...unread, ...repeatsIn(rows)].sort((a, b) => a.row - b.row);
  const sift = async ({ season }: Campaign): Promise<Static<typeof ReadEntrant>[]> => {
    const coaches = await coachesOf(visit.service.db, id);
    const entered = [...season.teams.values()].map((team) =>
      identityOf({ ...team, teamName: team.name, coach: coaches.get(team.id)?.name }),
    );
    return rows.map((row) => ({ ...row, known: placeAmong(entered, row) >= 0 }));
  };
  const newTeams = (entrants: Static<typeof ReadEntrant>[]): NewTeam[] =>
    entrants
      .filter(({ known }) => !known)
      .map(({ coach: name, nafName, nafNumber, race, teamName, externalId }) => ({
        coach: { name, nafName, nafNumber },
        team: { preset: race },
        ...(teamName && { name: teamName }),
        ...(externalId && { externalId }),
        ...(bot && { bot }),
      }));

  if (dryRun) {
    const entrants = await sift(latest);
    await rehearse(visit, id, ORGANISE, { type: 'enter-teams', entrants: newTeams(entrants) });
    return { dryRun, columns, errors, entrants, teams: [] };
  }
  if (errors.length > 0) throw illegalImport(errors);
  const teams = await enterTeams(visit, id, async (campaign) => newTeams(await sift(campaign)));
  const added = teams.map((team) => identityOf({ ...team, teamName: team.name, coach: team.coach?.name }));
  return {
    dryRun,
    columns,
    errors,
    entrants: rows.map((row) => ({ ...row, known: placeAmong(added, row) < 0 })),
    teams,
  };
}

/** More rows than a campaign has room for are refused anyway, so only those that could enter are compared. */
function repeatsIn(rows: readonly EntrantRow[]): RowError[] {
  const MOST_COMPARED = 600;
  const MOST_LENGTH = 80;
  const compared = rows.slice(0, MOST_COMPARED);
  const identities = compared.map(identityOf);
  return compared.flatMap((row, index): RowError[] => {
    const first = rows[placeAmong(identities.slice(0, index), row)];
    const fault = (detail: string): RowError[] => [{ row: row.row, column: null, detail }];
    if ([row.coach, row.teamName, row.nafName].some((name) => [...(name ?? '')].length > MOST_LENGTH))
      return fault(`A name has more than ${MOST_LENGTH} characters. Shorten it.`);
    return first ? fault(`It repeats the entrant of row ${first.row}. Delete it, or give each its own team name.`) : [];
  });
}

/** A cell may name a team by its id, its external id, its name or its coach, but must name only one. */
function teamFinder(teams: readonly Team[], coaches: Coaches): (cell: string) => Team[] {
  const [byId, byName] = [new Map<string, Team[]>(), new Map<string, Team[]>()];
  const file = (index: Map<string, Team[]>, key: string | null, team: Team): void => {
    if (key) index.set(key, [...(index.get(key) ?? []), team]);
  };
  for (const team of teams) {
    const coach = coaches.get(team.id);
    for (const key of [team.id, team.externalId]) file(byId, key, team);
    for (const name of [team.name, coach?.name, coach?.nafName]) file(byName, folded(name), team);
  }
  return (cell) => [...new Set([...(byId.get(cell) ?? []), ...(byName.get(folded(cell)) ?? [])])];
}

function sheetRowOf(read: ResultRow, teamsNamed: (cell: string) => Team[]): SheetRow | RowError {
  const { row, round, homeTouchdowns, awayTouchdowns, homeCasualties, awayCasualties } = read;
  const ids: string[] = [];
  for (const cell of read.away === null ? [read.home] : [read.home, read.away]) {
    const [team, ...others] = teamsNamed(cell);
    if (!team) return { row, column: null, detail: `No team or coach of the campaign is called ${quote(cell)}.` };
    if (others.length > 0)
      return {
        row,
        column: null,
        detail: `${quote(cell)} fits ${others.length + 1} teams. Write the team's own name, or its id.`,
      };
    ids.push(team.id);
  }
  const side = (touchdowns: number, casualties: number | undefined) => ({
    touchdowns,
    ...(casualties !== undefined && { casualties }),
  });
  const report = homeTouchdowns !== null &&
    awayTouchdowns !== null && {
      home: side(homeTouchdowns, homeCasualties),
      away: side(awayTouchdowns, awayCasualties),
    };
  const [home = '', away = null] = ids;
  return { row, ...(round !== undefined && { round }), home, away, ...(report && { report }) };
}

export async function importResults(
  visit: Visit,
  stageId: string,
  csv: string,
  { dryRun = false, columns: named }: { dryRun?: boolean; columns: Partial<Record<ResultField, string>> },
): Promise<Static<typeof ImportedResults>> {
  const id = await campaignOf(visit, stageId);
  const teams = [...(await open(visit, id, ORGANISE)).season.teams.values()];
  const coaches = await coachesOf(visit.service.db, id);
  const { rows: read, errors: unread, columns } = readResults(csv, named);
  const teamsNamed = teamFinder(teams, coaches);
  const placed = read.slice(0, MOST_RESULTS).map((row) => sheetRowOf(row, teamsNamed));
  const beyond = read[MOST_RESULTS];
  if (beyond)
    placed.push({
      row: beyond.row,
      column: null,
      detail: `A file may have ${MOST_RESULTS} games. Import it in parts.`,
    });
  const errors = [...unread, ...placed.filter((each) => 'detail' in each)].sort((a, b) => a.row - b.row);
  const action: CampaignAction = { type: 'import-results', stageId, rows: placed.filter((each) => 'home' in each) };

  let written: Written;
  try {
    if (errors.length > 0) throw illegalImport(errors);
    written = await (dryRun ? rehearse : write)(visit, id, ORGANISE, action);
  } catch (error) {
    if (!dryRun || !(error instanceof Problem) || error.code !== 'illegal-import') throw error;
    return { dryRun, columns, errors: error.facts.rows as RowError[], fixtures: [] };
  }
  const { campaign, entry } = written;
  const touched = entry.events.flatMap((it) =>
    it.type === 'fixture-added' || it.type === 'result-recorded' ? [it.fixtureId] : [],
  );
  const fixtures = [...new Set(touched)].map((each) => viewOfFixture(campaign, fixtureOf(campaign.season, each)));
  return { dryRun, columns, errors, fixtures };
}
