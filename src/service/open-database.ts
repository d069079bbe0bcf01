import type { Logger } from 'pino';
import type { Database } from '../store/database.js';
import { openPostgres } from '../store/postgres.js';
import type { Settings } from './settings.js';

export async function openDatabase(settings: Settings, log: Logger): Promise<Database> {
  const { databaseUrl: url, listenUrl, databaseConnections: size, databaseTimeoutMs: timeoutMs, dataDir } = settings;
  if (url) return openPostgres({ url, listenUrl, size, timeoutMs }, log);
  // Loaded only when needed: a replica on Postgres has no use for PGlite or a native lock.
  const { openEmbedded } = await import('../store/embedded.js');
  return openEmbedded(dataDir);
}
