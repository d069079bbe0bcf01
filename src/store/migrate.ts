import { readdir, readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { type Db, StartError } from './database.js';

const FOLDER = new URL('../../migrations/', import.meta.url);
/** The name that Kysely's own migrator uses. That one takes a session's lock, which a transaction pooler would strand. */
export const MIGRATION_TABLE = 'kysely_migration';
const MIGRATION_LOCK = 0xbb7;

/** Runs them in one transaction under a lock, so replicas that start together take turns. */
export async function migrate(db: Db): Promise<void> {
  const known = await knownMigrations();
  await db.transaction().execute(async (trx) => {
    await lockSchema(trx);
    // A migration that waits for a table, as behind a backup, makes every other replica's queries wait behind it.
    await sql`SET LOCAL lock_timeout = '3s'`.execute(trx);
    await applyMigrations(trx, known);
  });
}

/** Held until the transaction ends. */
export async function lockSchema(trx: Db): Promise<void> {
  await sql`SELECT pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(trx);
}

export async function knownMigrations(): Promise<string[]> {
  return (await readdir(FOLDER)).flatMap((file) => /^(.+)\.sql$/.exec(file)?.[1] ?? []).sort();
}

export async function appliedMigrations(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`SELECT name FROM ${sql.id(MIGRATION_TABLE)}`.execute(db);
  return rows.map(({ name }) => name).sort();
}

/** Runs those of `names` that the database has not had. */
export async function applyMigrations(trx: Db, names: readonly string[]): Promise<void> {
  const table = sql.id(MIGRATION_TABLE);
  await sql`CREATE TABLE IF NOT EXISTS ${table} (name text PRIMARY KEY, timestamp text NOT NULL)`.execute(trx);
  const applied = await appliedMigrations(trx);
  if (applied.some((name) => !names.includes(name))) {
    throw new StartError(
      'The database was written by a newer release of bb7-referee. Run that release or a later one.',
    );
  }
  for (const name of names.filter((wanted) => !applied.includes(wanted))) {
    const text = await readFile(new URL(`${name}.sql`, FOLDER), 'utf8');
    // One DO block makes one statement of a file: PGlite takes no more in a query.
    await sql.raw(`DO $migration$ BEGIN\n${text}\nEND $migration$`).execute(trx);
    await sql`INSERT INTO ${table} VALUES (${name}, ${new Date().toISOString()})`.execute(trx);
  }
}
