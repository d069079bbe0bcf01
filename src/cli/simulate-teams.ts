/** What the command's `<home>` and `<away>` stand for. */

import { readFileSync, statSync } from 'node:fs';
import { EngineError, presets, type Side, type TeamSheet } from '../engine/index.js';
import { TeamSheet as SheetShape } from '../rules/teams/team-sheet.js';
import { validatorOf } from '../shapes/validate.js';

const ANY = 'any';
const MOST_BYTES = 1_000_000;
/** Windows PowerShell writes what is redirected to a file as UTF-16. */
const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

export interface Entrant {
  readonly name: string;
  sheetFor(match: number): TeamSheet;
}

export function entrantOf(given: string, side: Side, ruleset: string): Entrant {
  const all = presets(ruleset);
  if (given === ANY) {
    // Home goes through the races in order. Away does too, one further on in each round, so every pairing comes up.
    const index = (match: number): number => match + (side === 'away' ? 1 + Math.floor(match / all.length) : 0);
    return { name: ANY, sheetFor: (match) => all[index(match) % all.length] as TeamSheet };
  }
  const sheet = all.find(({ race }) => race === given) ?? readSheet(given, all);
  return { name: `${sheet.name} (${sheet.race})`, sheetFor: () => sheet };
}

function readSheet(path: string, known: readonly TeamSheet[]): TeamSheet {
  const refuse = (why: string): EngineError => new EngineError('malformed', `${path} ${why}`);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw refuse(`is neither a file nor a preset. Choose from ${[...known.map(({ race }) => race), ANY].join(', ')}.`);
  if (stats.size > MOST_BYTES) throw refuse(`has ${stats.size} bytes. No team sheet is that large.`);

  const bytes = readFileSync(path);
  let sheet: unknown;
  try {
    sheet = JSON.parse(new TextDecoder(MARKS[bytes.toString('hex', 0, 2)] ?? 'utf-8').decode(bytes));
  } catch (error) {
    throw refuse(`is not valid JSON: ${(error as Error).message}`);
  }
  const faults = validatorOf(SheetShape)(sheet).map(({ pointer, detail }) => `${pointer || 'it'} ${detail}`);
  if (faults.length > 0) throw refuse(`is not a team sheet: ${faults.join('; ')}.`);
  return sheet as TeamSheet;
}
