import { sql } from 'kysely';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '../store/database.js';
import { VERSION } from './version.js';

/** A scrape must answer while the database does not. */
const SCRAPE_WAIT_MS = 2000;

/** Its watchers cannot be stopped, so a process has one set, however many services it opens. */
let ofProcess: Registry | undefined;

/** One replica's figures. Every label has a fixed set of values: none is an id, a name or a caller's text. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #database: Database;

  readonly requests = new Histogram({
    name: 'bb7_http_request_duration_seconds',
    help: 'Answered requests, streams apart.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers: [this.#registry],
  });
  readonly streams = this.#gauge('bb7_open_streams', 'Open event streams and WebSockets.', 'transport');
  readonly #up = this.#gauge('bb7_database_up', 'Whether the database answered this scrape.');
  readonly #lag = this.#gauge('bb7_work_overdue_seconds', 'How late the oldest piece of due work is.', 'work');

  constructor(database: Database) {
    this.#database = database;
    if (!ofProcess) {
      ofProcess = new Registry();
      collectDefaultMetrics({ register: ofProcess });
    }
    this.#gauge('bb7_build_info', 'The release that runs.', 'version').set({ version: VERSION }, 1);
    for (const transport of ['sse', 'websocket']) this.streams.set({ transport }, 0);
    if (database.connections) this.#watch(database.connections);
  }

  #gauge(name: string, help: string, ...labelNames: string[]): Gauge {
    return new Gauge({ name, help, labelNames, registers: [this.#registry] });
  }

  #watch(connections: NonNullable<Database['connections']>): void {
    const registers = [this.#registry];
    new Gauge({
      name: 'bb7_database_connections',
      help: "The pool's connections, and the queries that are waiting for one.",
      labelNames: ['state'],
      registers,
      collect() {
        for (const state of ['busy', 'idle', 'waiting'] as const) this.set({ state }, connections()[state]);
      },
    });
    new Gauge({
      name: 'bb7_database_listening',
      help: "Whether other replicas' notices arrive.",
      registers,
      collect() {
        this.set(Number(connections().listening));
      },
    });
    new Counter({
      name: 'bb7_database_timeouts_total',
      help: 'Queries and waits for a connection that ran out of time.',
      registers,
      collect() {
        this.reset();
        this.inc(connections().timeouts);
      },
    });
  }

  /** In Prometheus's text format. */
  async text(): Promise<string> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), SCRAPE_WAIT_MS);
    });
    const overdue = await Promise.race([this.#overdue().catch(() => undefined), late]);
    clearTimeout(timer);
    this.#up.set(overdue ? 1 : 0);
    this.#lag.reset();
    for (const { work, seconds } of overdue ?? []) this.#lag.set({ work }, seconds);
    return `${await this.#registry.metrics()}\n${await ofProcess?.metrics()}`;
  }

  async #overdue(): Promise<{ work: string; seconds: number }[]> {
    const { rows } = await sql<{ work: string; seconds: number }>`
      SELECT work, greatest(0, extract(epoch FROM now() - due))::float8 AS seconds FROM (VALUES
        ('bots', (SELECT min(due_at) FROM matches)),
        ('clocks', (SELECT min(deadline_at) FROM matches)),
        ('results', (SELECT min(created_at) FROM campaign_outbox)),
        ('webhooks', (
          SELECT min(greatest(held_until, next.due_at)) FROM webhooks, LATERAL (
            SELECT min(due_at) AS due_at FROM webhook_deliveries WHERE webhook_id = webhooks.id
          ) AS next WHERE status = 'enabled' AND next.due_at IS NOT NULL))
      ) AS oldest (work, due)`.execute(this.#database.db);
    return rows;
  }
}
