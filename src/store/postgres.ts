import { sql } from 'kysely';
import type { Logger } from 'pino';
import { type Database, type Db, kyselyOn, StartError } from './database.js';
import { PostgresNotices } from './postgres-notices.js';
import { type PoolSettings, TimedPool } from './postgres-pool.js';

const OLDEST_VERSION = 150000;

export interface PostgresSettings extends PoolSettings {
  /** A way to the same database that passes no transaction pooler. */
  readonly listenUrl: string | undefined;
}

export async function openPostgres(settings: PostgresSettings, log: Logger): Promise<Database> {
  const pool = new TimedPool(settings, log);
  const db = kyselyOn(pool.timed);
  const fault = await faultOf(db);
  if (fault) {
    await pool.close();
    throw new StartError(
      `Cannot use the database at DATABASE_URL: ${fault}. Mend the setting, or unset it to use the embedded database.`,
    );
  }

  const notices = new PostgresNotices(db, () => pool.newClient(settings.listenUrl), settings.timeoutMs, log);
  return {
    db,
    unhurried: kyselyOn(pool.unhurried),
    notices,
    connections: () => ({ ...pool.connections, listening: notices.listening }),
    async close() {
      await Promise.all([notices.close(), pool.close()]);
    },
  };
}

async function faultOf(db: Db): Promise<string | undefined> {
  try {
    const { rows } = await sql<{ version: string }>`SELECT current_setting('server_version_num') AS version`.execute(
      db,
    );
    return Number(rows[0]?.version) < OLDEST_VERSION ? 'it is older than Postgres 15' : undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
