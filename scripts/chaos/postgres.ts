import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const idOfNobody = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));

/** A temporary cluster with fsync on, which listens only on a socket in its own directory. */
export class Postgres {
  readonly #directory = mkdtempSync(join(tmpdir(), 'bb7-chaos-'));
  /** Postgres refuses to run as root. */
  readonly #user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  readonly #password = randomUUID();
  readonly #binaries: string;
  readonly #settings: readonly string[];
  #server: ChildProcess | undefined;
  readonly socket = { path: join(this.#directory, '.s.PGSQL.5432') };

  constructor(binaries: string, settings: readonly string[]) {
    this.#binaries = binaries;
    this.#settings = ['fsync=on', 'listen_addresses=', 'port=5432', 'max_connections=200', ...settings];
    if (this.#user) chownSync(this.#directory, this.#user.uid, this.#user.gid);
    writeFileSync(join(this.#directory, 'password'), this.#password, { mode: 0o644 });
    const flags = '-D data -U postgres -A password --pwfile password -E UTF8 --locale=C --no-sync'.split(' ');
    execFileSync(join(binaries, 'initdb'), flags, { ...this.#user, cwd: this.#directory });
  }

  urlThrough(port: number): string {
    return `postgres://postgres:${this.#password}@127.0.0.1:${port}/postgres`;
  }

  async start(): Promise<void> {
    const flags = ['-D', 'data', '-k', this.#directory, ...this.#settings.flatMap((setting) => ['-c', setting])];
    const options = { ...this.#user, cwd: this.#directory, stdio: 'ignore' } as const;
    this.#server = spawn(join(this.#binaries, 'postgres'), flags, options);
    while (this.#server.exitCode === null) {
      const client = new pg.Client({ host: this.#directory, port: 5432, user: 'postgres', password: this.#password });
      try {
        await client.connect();
        return await client.end();
      } catch {
        await sleep(50);
      }
    }
    throw new Error('Postgres did not start.');
  }

  /** SIGINT is a clean stop. SIGQUIT is a crash: what is only in memory is lost, and the next start replays the WAL. */
  async stop(signal: 'SIGINT' | 'SIGQUIT'): Promise<void> {
    if (this.#server?.kill(signal)) await once(this.#server, 'exit');
  }

  async remove(): Promise<void> {
    await this.stop('SIGQUIT');
    rmSync(this.#directory, { recursive: true, force: true });
  }
}
