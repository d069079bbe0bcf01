import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { type Db, StartError } from '../database.js';
import { appliedMigrations, MIGRATION_TABLE } from '../migrate.js';
import { allTables, holdsData, sequenceValues, type Table, usePlainText } from './catalogue.js';
import { type Counts, type End, FORMAT, FORMAT_VERSION, type Header, sumOf, type TableStart } from './format.js';

const ROWS_A_FETCH = 500;

const lineOf = (value: Header | TableStart | End): string => `${JSON.stringify(value)}\n`;

/** Writes one snapshot of everything. Replicas may go on working meanwhile. */
export async function writeBackup(db: Db, release: string, out: Writable): Promise<Counts> {
  const snapshot = db.withoutPlugins().transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return snapshot.execute(async (trx) => {
    await usePlainText(trx);
    const tables = await allTables(trx);
    if (!tables.some(({ name }) => name === MIGRATION_TABLE)) {
      throw new StartError('That database holds nothing of bb7-referee. Check DATABASE_URL or BB7_DATA_DIR.');
    }
    const header: Header = {
      format: FORMAT,
      formatVersion: FORMAT_VERSION,
      release,
      createdAt: new Date().toISOString(),
      migrations: await appliedMigrations(trx),
      sequences: await sequenceValues(trx),
    };
    const counts: Counts = {};

    async function* text(): AsyncGenerator<string> {
      yield lineOf(header);
      for (const table of tables.filter(holdsData)) {
        yield lineOf({ table: table.name, columns: table.columns.map(({ name }) => name) });
        let count = 0;
        for await (const lines of rowsOf(trx, table)) {
          count += lines.length;
          yield `${lines.join('\n')}\n`;
        }
        counts[table.name] = count;
      }
      yield lineOf({ end: true, rows: sumOf(counts) });
    }

    await pipeline(text(), createGzip(), out);
    return counts;
  });
}

async function* rowsOf(trx: Db, { name, columns }: Table): AsyncGenerator<string[]> {
  const values = sql.join(columns.map((column) => sql`${sql.id(column.name)}::text`));
  await sql`DECLARE backup NO SCROLL CURSOR FOR
    SELECT to_json(ARRAY[${values}]::text[])::text AS line FROM ${sql.id(name)}`.execute(trx);
  for (;;) {
    const { rows } = await sql<{ line: string }>`FETCH ${sql.lit(ROWS_A_FETCH)} FROM backup`.execute(trx);
    if (rows.length === 0) break;
    yield rows.map(({ line }) => line);
  }
  await sql`CLOSE backup`.execute(trx);
}
