import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import { codeOf, type Db, StartError } from '../database.js';
import { applyMigrations, knownMigrations, lockSchema } from '../migrate.js';
import { allTables, foreignKeys, holdsData, type Table, usePlainText } from './catalogue.js';
import { type Counts, damaged, type End, type Header, headerOf, linesOf, parsed, type TableStart } from './format.js';

const BATCH_LENGTH = 1 << 20;

/** A backup whose header has been read, and is of this release or an earlier one. */
export interface Backup {
  readonly header: Header;
  readonly lines: AsyncIterable<string>;
}

export interface Restored {
  readonly counts: Counts;
  /** Tables that shared the database, and that no migration makes. */
  readonly leftOut: readonly string[];
}

export async function openBackup(compressed: Readable): Promise<Backup> {
  const lines = linesOf(compressed);
  return { header: headerOf((await lines.next()).value ?? '', await knownMigrations()), lines };
}

/** One transaction builds the schema that the backup had, loads it and migrates on, so a failure leaves nothing. */
export async function restoreBackup(db: Db, { header, lines }: Backup): Promise<Restored> {
  const known = await knownMigrations();
  const transaction = db.withoutPlugins().transaction();
  return transaction.execute(async (trx) => {
    await usePlainText(trx);
    await lockSchema(trx);
    if ((await allTables(trx)).length > 0) {
      throw new StartError(
        'The database is not empty, so nothing was restored. Point DATABASE_URL at a new database, or BB7_DATA_DIR at a new directory, and restore before the service first starts there.',
      );
    }
    await applyMigrations(trx, header.migrations);
    const tables = (await allTables(trx)).filter(holdsData);
    const restored = await unguarded(trx, tables, () => load(trx, tables, lines)).catch(blameTheFile);
    for (const [name, value] of Object.entries(header.sequences)) {
      await sql`SELECT setval(to_regclass(quote_ident(${name})), ${value}::text::bigint)`.execute(trx);
    }
    await applyMigrations(trx, known);
    for (const { name } of (await allTables(trx)).filter(holdsData)) await sql`ANALYZE ${sql.id(name)}`.execute(trx);
    return restored;
  });
}

/** Classes 22 and 23 are bad values and broken constraints. Their messages may quote a secret. */
function blameTheFile(error: unknown): never {
  throw /^2[23]/.test(codeOf(error)) ? damaged(`the database refused a row with SQLSTATE ${codeOf(error)}`) : error;
}

/**
 * Runs `work` on emptied tables with no triggers, which would queue webhooks anew, and no foreign keys, so that the order
 * of tables is free. Putting a key back checks it. The owner of the tables may do all this: it needs no superuser.
 */
async function unguarded<T>(trx: Db, tables: readonly Table[], work: () => Promise<T>): Promise<T> {
  const alter = (table: string, how: ReturnType<typeof sql>) => sql`ALTER TABLE ${sql.id(table)} ${how}`.execute(trx);
  const keys = await foreignKeys(trx);
  for (const { table, name } of keys) await alter(table, sql`DROP CONSTRAINT ${sql.id(name)}`);
  for (const { name } of tables) {
    await alter(name, sql`DISABLE TRIGGER USER`);
    await sql`DELETE FROM ${sql.id(name)}`.execute(trx);
  }
  const result = await work();
  for (const { name } of tables) await alter(name, sql`ENABLE TRIGGER USER`);
  for (const { table, name, definition } of keys) {
    await alter(table, sql`ADD CONSTRAINT ${sql.id(name)} ${sql.raw(definition)}`);
  }
  return result;
}

async function load(trx: Db, tables: readonly Table[], lines: AsyncIterable<string>): Promise<Restored> {
  const counts: Counts = {};
  const leftOut: string[] = [];
  let into: Table | undefined;
  let end: Partial<End> | undefined;
  let batch: string[] = [];
  let length = 0;
  let rows = 0;

  async function flush(): Promise<void> {
    if (into) counts[into.name] = (counts[into.name] ?? 0) + batch.length;
    if (into && batch.length > 0) await insert(trx, into, batch);
    [batch, length] = [[], 0];
  }

  // Read to the very end, because that is where gzip's checksum is.
  for await (const line of lines) {
    if (end) throw damaged('it goes on after its last line');
    if (line.startsWith('[')) {
      rows += 1;
      length += line.length;
      batch.push(line);
      if (length >= BATCH_LENGTH) await flush();
      continue;
    }
    await flush();
    const mark = parsed<TableStart & End>(line);
    if (mark.end) end = mark;
    else if (typeof mark.table !== 'string' || !Array.isArray(mark.columns)) throw damaged('a line makes no sense');
    else {
      into = targetOf(tables, mark as TableStart);
      if (!into) leftOut.push(mark.table);
    }
  }
  if (end?.rows !== rows) throw damaged('it does not hold the rows that its last line counts');
  const missing = tables.find(({ name }) => !(name in counts));
  if (missing) throw damaged(`it lacks the table ${missing.name}`);
  return { counts, leftOut };
}

/** The table, with its columns in the backup's order. */
function targetOf(tables: readonly Table[], start: TableStart): Table | undefined {
  const table = tables.find(({ name }) => name === start.table);
  if (!table) return undefined;
  const columns = start.columns.flatMap((wanted) => table.columns.filter(({ name }) => name === wanted));
  if (columns.length !== start.columns.length || columns.length !== table.columns.length) {
    throw damaged(`the columns of ${table.name} are not those that its migrations make`);
  }
  return { name: table.name, columns };
}

async function insert(trx: Db, { name, columns }: Table, lines: readonly string[]): Promise<void> {
  const names = sql.join(columns.map((column) => sql.id(column.name)));
  const values = sql.join(columns.map(({ type }, index) => sql`(line ->> ${sql.lit(index)})::${sql.raw(type)}`));
  await sql`INSERT INTO ${sql.id(name)} (${names}) OVERRIDING SYSTEM VALUE
    SELECT ${values} FROM jsonb_array_elements(${`[${lines.join(',')}]`}::text::jsonb) AS line`.execute(trx);
}
