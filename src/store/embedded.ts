import { closeSync, existsSync, mkdirSync, openSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { tryLock } from 'fs-native-extensions';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { type Database, kyselyOn, StartError } from './database.js';

const UPKEEP_MS = 10_000;
const MOST_WAL_BYTES = 64 * 2 ** 20;

/** PGlite on disk. It never calls fsync, so it survives a crash of the process but not a power cut. */
export async function openEmbedded(dataDir: string): Promise<Database> {
  const { root, lock } = lockDirectory(dataDir);
  try {
    const lite = await PGlite.create(await cluster(root));
    const pool = poolOf(lite);
    const db = kyselyOn(pool);
    // A failure, such as a full disk, shows in the requests, and this is tried again.
    const upkeep = setInterval(() => tidy(pool).catch(() => {}), UPKEEP_MS).unref();
    return {
      db,
      unhurried: db,
      connections: null,
      notices: null,
      async close() {
        clearInterval(upkeep);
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

/**
 * PGlite has no background processes, whatever its settings say. Without this, dead rows would never be reused, and its
 * write-ahead log would grow until the next clean stop, and be replayed whole after a crash.
 */
async function tidy(pool: PostgresPool): Promise<void> {
  const client = await pool.connect();
  try {
    const due = 'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > $1';
    if ((await client.query(due, [MOST_WAL_BYTES])).rows.length === 0) return;
    await client.query('VACUUM', []);
    await client.query('CHECKPOINT', []);
  } finally {
    client.release();
  }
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
