import { readdir, readFile } from 'node:fs/promises';
import { type Migration, Migrator, sql } from 'kysely';
import { type Db, StartError } from './database.js';

const FOLDER = new URL('../../migrations/', import.meta.url);

/** Kysely runs them in one transaction under an advisory lock, so replicas that start together take turns. */
export async function migrate(db: Db): Promise<void> {
  const migrations = await readMigrations();
  const migrator = new Migrator({ db: db.withoutPlugins(), provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new StartError(
      'The database was written by a newer release of bb7-referee. Run that release or a later one.',
    );
  }
  if (error) throw error;
}

async function readMigrations(): Promise<Record<string, Migration>> {
  const migrations: Record<string, Migration> = {};
  for (const file of (await readdir(FOLDER)).filter((name) => name.endsWith('.sql'))) {
    // One DO block makes one statement of a file: PGlite takes no more in a query.
    const block = sql.raw(`DO $migration$ BEGIN\n${await readFile(new URL(file, FOLDER), 'utf8')}\nEND $migration$`);
    migrations[file.replace(/\.sql$/, '')] = { up: async (db) => void (await block.execute(db)) };
  }
  return migrations;
}
