import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type pg from 'pg';
import type { Logger } from 'pino';
import type { Db, Notices } from './database.js';
import { hangUp } from './postgres-pool.js';

const CHANNEL = 'bb7_matches';
/** Saying it again changes nothing, so it is the heartbeat too. */
const LISTEN = `LISTEN ${CHANNEL}`;
const RECONNECT_MS = 500;

/** LISTEN, on a connection of its own that is replaced when it drops or goes silent. */
export class PostgresNotices implements Notices {
  readonly #db: Db;
  readonly #newClient: () => pg.Client;
  readonly #heartbeatMs: number;
  readonly #log: Logger;
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** Whether the present connection has been seen to deliver a notice. */
  listening = false;

  constructor(db: Db, newClient: () => pg.Client, heartbeatMs: number, log: Logger) {
    this.#db = db;
    this.#newClient = newClient;
    this.#heartbeatMs = heartbeatMs;
    this.#log = log;
  }

  async send(payload: string): Promise<void> {
    await sql`SELECT pg_notify(${CHANNEL}, ${payload})`.execute(this.#db);
  }

  async listen(onNotice: (payload: string) => void, onGap: () => void): Promise<void> {
    const client = this.#newClient();
    this.#client = client;
    const isCurrent = (): boolean => this.#client === client;
    const replace = (error: unknown): void => {
      if (!isCurrent()) return;
      this.#log.warn({ reason: String(error) }, 'lost the connection for notices');
      void this.close();
      this.#timer = setTimeout(() => void this.listen(onNotice, onGap), RECONNECT_MS);
    };

    const echo = `echo ${randomUUID()}`;
    let warned = false;
    const beat = async (): Promise<void> => {
      // Through a transaction pooler LISTEN succeeds, and then nothing is heard.
      const trying = !this.listening && !warned && (await succeeds(this.send(echo)));
      if (!isCurrent()) return;
      this.#timer = setTimeout(async () => {
        await client.query(LISTEN).catch(replace);
        if (!isCurrent()) return;
        if (trying && !this.listening) {
          warned = true;
          this.#log.warn('notices do not arrive, so streams lag: set BB7_LISTEN_URL to Postgres itself, not a pooler');
        }
        await beat();
      }, this.#heartbeatMs);
    };

    client.on('error', replace).on('notification', ({ payload = '' }) => {
      if (payload === echo) this.listening = isCurrent();
      else if (!payload.startsWith('echo ')) onNotice(payload);
    });
    try {
      await client.connect();
      await client.query(LISTEN);
      onGap();
      await beat();
    } catch (error) {
      replace(error);
    }
  }

  async close(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    this.listening = false;
    clearTimeout(this.#timer);
    if (client) await hangUp(client);
  }
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );
