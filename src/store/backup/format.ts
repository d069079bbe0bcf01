/**
 * A backup is gzipped lines of JSON: a header; for each table its name and columns, and then a line for each row, an
 * array of values in Postgres's text form; and a last line that counts the rows. Gzip's checksum covers them all.
 */
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf, StartError } from '../database.js';

export const FORMAT = 'bb7-backup';
export const FORMAT_VERSION = 1;

export interface Header {
  readonly format: typeof FORMAT;
  readonly formatVersion: number;
  readonly release: string;
  readonly createdAt: string;
  readonly migrations: readonly string[];
  readonly sequences: Readonly<Record<string, string>>;
}

export interface TableStart {
  readonly table: string;
  readonly columns: readonly string[];
}

export interface End {
  readonly end: true;
  readonly rows: number;
}

/** The number of rows in each table. */
export type Counts = Record<string, number>;

export const sumOf = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

export const damaged = (how: string): StartError =>
  new StartError(`The backup is damaged or cut short (${how}). Nothing was restored: use another copy.`);

export const notABackup = (): StartError =>
  new StartError('That is not a backup of bb7-referee. Give a file as `bb7 backup` wrote it, still compressed.');

/** Not readline, which also splits at characters that JSON leaves unescaped. */
export async function* linesOf(compressed: Readable): AsyncGenerator<string, void> {
  let rest = '';
  try {
    for await (const text of pipeline(compressed, createGunzip(), () => {}).setEncoding('utf8')) {
      const lines = (text as string).split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    const { message } = error as Error;
    if (!codeOf(error).startsWith('Z_')) throw new StartError(`Cannot read the backup: ${message}.`);
    throw message === 'incorrect header check' ? notABackup() : damaged(message);
  }
  if (rest) yield rest;
}

export function parsed<T>(line: string): Partial<T> {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {};
  }
}

export function headerOf(line: string, knownMigrations: readonly string[]): Header {
  const header = parsed<Header>(line);
  if (header.format !== FORMAT) throw notABackup();
  const newer = new StartError(
    `The backup was written by a newer release of bb7-referee (${header.release}). Restore it with that release or a later one.`,
  );
  if (Number(header.formatVersion) > FORMAT_VERSION) throw newer;
  if (header.formatVersion !== FORMAT_VERSION || !Array.isArray(header.migrations) || !header.sequences) {
    throw damaged('its header is not whole');
  }
  if (header.migrations.some((name) => !knownMigrations.includes(name))) throw newer;
  return header as Header;
}
