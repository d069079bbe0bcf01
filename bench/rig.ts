/** The databases and processes of a run. Everything that it starts, it ends. */
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { Signer } from '../dist/access/signer.js';
import { type Db, kyselyOn } from '../dist/store/database.js';
import { migrate } from '../dist/store/migrate.js';
import { serviceSecret } from '../dist/store/service-secrets.js';
import { postgresBinaries, startCluster } from '../tests/support/local-postgres.js';

export const ADMIN_KEY = randomUUID();
/** Those of `npm start`. The bare route has them too. */
const NODE_FLAGS = ['--max-semi-space-size=32'];

export interface Store {
  readonly url: string;
  readonly pool: pg.Pool;
  readonly db: Db;
  readonly signer: Signer;
}

export interface Server {
  readonly url: string;
  usage(): Promise<{ cpuMicros: number; peakBytes: number }>;
}

export class Rig {
  readonly #url: string;
  readonly #server: pg.Pool;
  readonly #endings: (() => Promise<unknown>)[] = [];

  private constructor(url: string) {
    this.#url = url;
    this.#server = new pg.Pool({ connectionString: url });
    this.#server.on('error', () => {});
  }

  /** With DATABASE_URL it makes databases of its own on that server, and leaves the named one alone. */
  static async open(): Promise<Rig> {
    const given = process.env.DATABASE_URL;
    const binaries = given ? undefined : postgresBinaries();
    if (!given && !binaries) throw new Error('Install Postgres 15 or later, or set DATABASE_URL.');
    const cluster = binaries && (await startCluster(binaries, { durable: true }));
    const rig = new Rig(given || cluster.url);
    rig.#endings.push(async () => {
      await rig.#server.end();
      await cluster?.stop();
    });
    return rig;
  }

  async describe(): Promise<string> {
    const names = ['server_version', 'fsync', 'synchronous_commit'];
    const { rows } = await this.#server.query('SELECT current_setting(unnest($1::text[])) AS value', [names]);
    const [version, fsync, commit] = rows.map(({ value }) => value.split(' ')[0]);
    return `Postgres ${version} with fsync ${fsync} and synchronous_commit ${commit}`;
  }

  async newStore(): Promise<Store> {
    const name = `bb7_bench_${randomUUID().slice(0, 8)}`;
    await this.#server.query(`CREATE DATABASE ${name}`);
    const url = Object.assign(new URL(this.#url), { pathname: name }).href;
    const pool = new pg.Pool({ connectionString: url });
    pool.on('error', () => {});
    this.#endings.push(() => pool.end().then(() => this.#server.query(`DROP DATABASE ${name} WITH (FORCE)`)));
    const db = kyselyOn(pool);
    await migrate(db);
    return { url, pool, db, signer: new Signer(await serviceSecret(db, 'tokens')) };
  }

  /** The built service. Its rate limiter counts every request, against a limit that is out of reach. */
  service({ url }: Store, settings: Record<string, string> = {}): Promise<Server> {
    const env = { DATABASE_URL: url, PORT: '0', BB7_ADMIN_KEY: ADMIN_KEY, BB7_RATE_LIMIT: '1000000000', ...settings };
    return this.#start('../dist/cli/main.js', ['serve'], env);
  }

  bareRoute({ url }: Store): Promise<Server> {
    return this.#start('bare-route.mjs', [], { DATABASE_URL: url });
  }

  async #start(script: string, args: string[], env: Record<string, string>): Promise<Server> {
    const { BENCH_PROFILES: profiles } = process.env;
    const execArgv = [...NODE_FLAGS, '--import', new URL('probe.mjs', import.meta.url).href];
    if (profiles) execArgv.push('--cpu-prof', `--cpu-prof-dir=${profiles}`);
    const child = fork(fileURLToPath(new URL(script, import.meta.url)), args, {
      env,
      execArgv,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    child.setMaxListeners(0);
    const exited = once(child, 'exit');
    this.#endings.push(async () => child.kill() && exited);
    const url = await new Promise<string>((resolve, reject) => {
      createInterface(child.stdout as Readable).on('line', (line) => {
        const address = /listening on (\S+)/.exec(line)?.[1];
        if (address) resolve(address);
        if (line.startsWith('{')) console.error(line);
      });
      void exited.then(() => reject(new Error(`${script} did not start`)));
    });
    return {
      url,
      async usage() {
        child.send('usage');
        return (await once(child, 'message'))[0];
      },
    };
  }

  /** Ends whatever `work` started. */
  async within<T>(work: () => Promise<T>): Promise<T> {
    const before = this.#endings.length;
    try {
      return await work();
    } finally {
      await this.close(before);
    }
  }

  async close(keep = 0): Promise<void> {
    while (this.#endings.length > keep) await this.#endings.pop()?.();
  }
}

/** A request of the admin's, which must succeed. */
export async function ask<T>({ url }: Server, path: string, body?: object): Promise<T> {
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as T;
}
