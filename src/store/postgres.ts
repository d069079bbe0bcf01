import pg from 'pg';
import type { Logger } from 'pino';
import { type Database, kyselyOn, NoConnection, StartError } from './database.js';

const CHANNEL = 'bb7_matches';
const OLDEST_VERSION = 150000;
const RECONNECT_MS = 1000;

export async function openPostgres(connectionString: string, log: Logger): Promise<Database> {
  const config = { connectionString, connectionTimeoutMillis: 5000, keepAlive: true, application_name: 'bb7-referee' };
  const pool = new pg.Pool(config);
  // Without these listeners, a connection that drops while idle or checked out would end the process.
  pool.on('error', ({ message }) => log.warn({ reason: message }, 'lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => {}));
  await assertUsable(pool);

  let listener: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function listen(onNotice: (payload: string) => void, onGap: () => void): Promise<void> {
    const client = new pg.Client(config);
    listener = client;
    client.on('notification', ({ payload }) => onNotice(payload ?? ''));
    client.on('error', ({ message }) => log.warn({ reason: message }, 'lost the connection for notices'));
    client.once('end', () => {
      if (!closed) retry = setTimeout(() => void listen(onNotice, onGap), RECONNECT_MS);
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      onGap();
    } catch {
      await client.end();
    }
  }

  const connect = () => pool.connect().catch((error: unknown) => Promise.reject(new NoConnection(String(error))));
  return {
    db: kyselyOn({ connect, end: () => pool.end() }),
    notices: {
      listen,
      async send(payload) {
        await pool.query('SELECT pg_notify($1, $2)', [CHANNEL, payload]);
      },
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await Promise.all([listener?.end(), pool.end()]);
    },
  };
}

async function assertUsable(pool: pg.Pool): Promise<void> {
  let fault: string | undefined;
  try {
    const { rows } = await pool.query<{ server_version_num: string }>('SHOW server_version_num');
    if (Number(rows[0]?.server_version_num) < OLDEST_VERSION) fault = 'it is older than Postgres 15';
  } catch (error) {
    fault = error instanceof Error && error.message ? error.message : 'nothing answers there';
  }
  if (!fault) return;
  await pool.end();
  throw new StartError(
    `Cannot use the database at DATABASE_URL: ${fault}. Mend the setting, or unset it to use the embedded database.`,
  );
}
