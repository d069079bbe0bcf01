import { closeSync, existsSync, mkdirSync, openSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { tryLock } from 'fs-native-extensions';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { type Database, kyselyOn, StartError } from './database.js';

/** PGlite on disk. It never calls fsync, so it survives a crash of the process but not a power cut. */
export async function openEmbedded(dataDir: string): Promise<Database> {
  const { root, lock } = lockDirectory(dataDir);
  try {
    const lite = await PGlite.create(await cluster(root));
    const pool = poolOf(lite);
    const db = kyselyOn(pool);
    return {
      db,
      unhurried: db,
      connections: null,
      notices: null,
      async close() {
        await pool.end();
        closeSync(lock);
      },
    };
  } catch (error) {
    closeSync(lock);
    throw error;
  }
}

/** Two PGlites would both open one directory and lose data. The kernel holds this lock, so a crash releases it. */
function lockDirectory(dataDir: string): { root: string; lock: number } {
  let root: string;
  let lock: number;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // PGlite cannot open a directory through a symbolic link.
    root = realpathSync(dataDir);
    lock = openSync(join(root, 'lock'), 'a');
  } catch (error) {
    throw new StartError(
      `Cannot keep data in ${dataDir} (${String(error)}). Set BB7_DATA_DIR to a directory that can be written.`,
    );
  }
  if (tryLock(lock)) return { root, lock };
  closeSync(lock);
  throw new StartError(
    `Another process is using the embedded database in ${root}. Stop it, set BB7_DATA_DIR to another directory, or set DATABASE_URL to share one Postgres.`,
  );
}

/** A new cluster is made aside and renamed into place, so that a crash in the first start leaves no half of one. */
async function cluster(root: string): Promise<string> {
  const path = join(root, 'pgdata');
  if (existsSync(path)) return path;
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, path);
  return path;
}

/** PGlite is one connection, so callers take turns. Inside a transaction, a query on anything but it would wait for ever. */
function poolOf(lite: PGlite): PostgresPool {
  let lastInLine: Promise<void> = Promise.resolve();
  const query = async (text: string, parameters: unknown[]) => {
    const { rows, affectedRows = 0, command } = await lite.query(text, parameters);
    return { rows, rowCount: affectedRows, command };
  };

  async function connect(): Promise<PostgresPoolClient> {
    const ahead = lastInLine;
    let release = (): void => {};
    lastInLine = new Promise((resolve) => {
      release = resolve;
    });
    await ahead;
    // PGlite answers without leaving the event loop's turn, so a run of queries would starve everything else.
    await nextTick();
    return { query: query as unknown as PostgresPoolClient['query'], release };
  }

  return {
    connect,
    async end() {
      const { release } = await connect();
      await lite.close();
      release();
    },
  };
}
