/**
 * Connections on which nothing waits for ever. No limit is a setting of the session, which a transaction pooler would
 * refuse or hand to another client: the replica keeps the time itself, and a transaction carries its own limits.
 */
import { connect as connectSocket, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { type Connections, codeOf, NoConnection } from './database.js';

export interface PoolSettings {
  readonly url: string;
  readonly size: number;
  /** For getting a connection, and for each query. */
  readonly timeoutMs: number;
}

/** How long a probe, a cancellation or a goodbye may take before the database counts as silent. */
const GRACE_MS = 1000;
const PROBE_PAUSE_MS = 100;
const CANCEL_REQUEST = 80877102;
const BEGINS = /^(begin|start transaction)/;
/** The server is going away, or a failover has left it read-only. */
const SPOILS_THE_CONNECTION = /^(08|57P|25006|25P03)/;

export class TimedPool {
  readonly #pool: pg.Pool;
  readonly #settings: PoolSettings;
  readonly #log: Logger;
  readonly #sockets = new Set<Socket>();
  #probing = false;
  #silent = false;
  #closed = false;
  #timeouts = 0;

  constructor(settings: PoolSettings, log: Logger) {
    this.#settings = settings;
    this.#log = log;
    this.#pool = new pg.Pool({ ...this.#config(settings.url), max: settings.size });
    // Without these listeners, a connection that drops while idle or checked out would end the process.
    this.#pool.on('error', ({ message }) => log.warn({ reason: message }, 'lost an idle database connection'));
    this.#pool.on('connect', (client) => client.on('error', () => {}));
  }

  #config(connectionString: string): pg.ClientConfig {
    const stream = (): Socket => {
      const socket = new Socket().once('close', () => this.#sockets.delete(socket));
      this.#sockets.add(socket);
      return socket;
    };
    const connectionTimeoutMillis = this.#settings.timeoutMs;
    return { connectionString, connectionTimeoutMillis, stream, keepAlive: true, application_name: 'bb7-referee' };
  }

  /** A connection outside the pool, with the same limits. Its owner ends it with `hangUp`. */
  newClient(url = this.#settings.url): pg.Client {
    return new pg.Client({ ...this.#config(url), query_timeout: this.#settings.timeoutMs }).on('error', () => {});
  }

  get connections(): Omit<Connections, 'listening'> {
    const { totalCount, idleCount: idle, waitingCount: waiting } = this.#pool;
    return { busy: totalCount - idle, idle, waiting, timeouts: this.#timeouts };
  }

  readonly timed: PostgresPool = { connect: async () => this.#lease(await this.#connect()), end: () => this.close() };
  readonly unhurried: PostgresPool = { connect: () => this.#connect(), end: () => this.close() };

  async #connect(): Promise<pg.PoolClient> {
    if (this.#silent) throw new NoConnection('the database has gone silent');
    try {
      return await this.#pool.connect();
    } catch (error) {
      if (/timeout/.test(String(error))) this.#noteTimeout();
      throw new NoConnection((error instanceof Error && error.message) || 'nothing answers there');
    }
  }

  #lease(client: pg.PoolClient): PostgresPoolClient {
    const { timeoutMs } = this.#settings;
    let abandoned: NoConnection | undefined;
    let spoilt = false;

    const query = (text: string, parameters: unknown[]): Promise<pg.QueryResult> =>
      new Promise((resolve, reject) => {
        if (abandoned) return reject(abandoned);
        let answered = false;
        const giveUp = (): void => {
          if (answered) return;
          abandoned = new NoConnection(`the database did not answer within ${timeoutMs} ms`);
          this.#noteTimeout();
          void cancel(client).then(() => client.release(true));
          reject(abandoned);
        };
        // If it was this process that stalled, the answer is waiting to be read.
        const timer = setTimeout(() => setImmediate(giveUp), timeoutMs);
        client.query(BEGINS.test(text) ? withLimits(text, timeoutMs) : text, parameters, (error, result) => {
          answered = true;
          clearTimeout(timer);
          if (!error) return resolve(result);
          spoilt ||= SPOILS_THE_CONNECTION.test(codeOf(error));
          reject(error);
        });
      });

    return {
      query: query as unknown as PostgresPoolClient['query'],
      release: () => void (abandoned || client.release(spoilt)),
    };
  }

  #noteTimeout(): void {
    this.#timeouts += 1;
    if (!this.#probing) void this.#probe();
  }

  /** One slow query says little. But while a new connection gets no answer either, requests are refused at once. */
  async #probe(): Promise<void> {
    this.#probing = true;
    const verdict = setTimeout(
      () => {
        this.#silent = true;
        this.#log.warn('the database is silent, so requests are refused until it answers');
      },
      Math.min(GRACE_MS, this.#settings.timeoutMs),
    ).unref();
    while (!this.#closed && !(await this.#answers())) await sleep(PROBE_PAUSE_MS);
    clearTimeout(verdict);
    this.#silent = false;
    this.#probing = false;
  }

  /** A refusal is an answer too: requests that meet it fail quickly by themselves. */
  async #answers(): Promise<boolean> {
    const client = this.newClient();
    try {
      await client.connect();
      await client.query('SELECT 1');
      return true;
    } catch (error) {
      return !/timeout/.test(String(error));
    } finally {
      void hangUp(client);
    }
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    // A silent database never answers a goodbye.
    const cutAll = (): void => {
      for (const socket of this.#sockets) socket.destroy();
    };
    setTimeout(cutAll, GRACE_MS).unref();
    await this.#pool.end();
  }
}

/** So that the server itself frees the locks of a replica that was cut off in mid-transaction. */
function withLimits(begin: string, timeoutMs: number): string {
  return `${begin}; SET LOCAL statement_timeout = ${timeoutMs}; SET LOCAL idle_in_transaction_session_timeout = ${2 * timeoutMs}`;
}

export async function hangUp(client: pg.Client): Promise<void> {
  const cut = setTimeout(() => client.connection.stream.destroy(), GRACE_MS).unref();
  await client.end();
  clearTimeout(cut);
}

/** Closing a connection does not stop a statement that waits for a lock. The protocol's CancelRequest does. */
function cancel(client: pg.PoolClient): Promise<void> {
  const { host, port, processID, secretKey } = client as unknown as pg.Client & {
    processID: number;
    secretKey: number;
  };
  const request = Buffer.alloc(16);
  for (const [index, word] of [16, CANCEL_REQUEST, processID, secretKey].entries())
    request.writeInt32BE(word, 4 * index);
  return new Promise((resolve) => {
    const socket = host.startsWith('/') ? connectSocket(`${host}/.s.PGSQL.${port}`) : connectSocket(port, host);
    socket.setTimeout(GRACE_MS, () => socket.destroy());
    socket.on('error', () => {}).once('close', () => resolve());
    socket.resume().write(request);
  });
}
