import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Postgres } from './postgres.js';
import { FaultyProxy } from './proxy.js';

const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
/** Shorter than the default, so that a run spends its time playing and not waiting. */
export const DATABASE_TIMEOUT_MS = 1000;

/** `bb7 serve` in a process of its own, with a proxy before it and another between it and Postgres. */
export class Replica {
  #process: ChildProcess | undefined;

  private constructor(
    readonly front: FaultyProxy,
    readonly back: FaultyProxy,
    private readonly env: Readonly<Record<string, string>>,
    private readonly complain: (what: string) => void,
  ) {}

  static async on(postgres: Postgres, adminKey: string, complain: (what: string) => void): Promise<Replica> {
    const back = await FaultyProxy.to(postgres.socket);
    const env = {
      PORT: '0',
      DATABASE_URL: postgres.urlThrough(back.port),
      BB7_DATABASE_TIMEOUT_MS: String(DATABASE_TIMEOUT_MS),
      BB7_ADMIN_KEY: adminKey,
      BB7_RATE_LIMIT: '0',
    };
    return new Replica(await FaultyProxy.to(), back, env, complain);
  }

  async start(): Promise<void> {
    const child = spawn(process.execPath, [COMMAND, 'serve'], { env: this.env });
    this.#process = child;
    let stderr = '';
    child.stderr.on('data', (text) => {
      stderr += text;
    });
    const port = await new Promise<number>((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        const listening = /listening on http:\S+:(\d+)/.exec(line);
        if (listening) resolve(Number(listening[1]));
        if (line.includes('"msg":"a request failed"'))
          this.complain(`a replica logged an error: ${line.slice(0, 600)}`);
      });
      child.once('close', () => {
        if (!child.killed) this.complain(`a replica ended by itself: ${stderr}`);
        reject(new Error(`A replica did not start. ${stderr}`));
      });
    });
    this.front.target = { host: '127.0.0.1', port };
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    // Its port may soon be somebody else's.
    this.front.target = undefined;
    if (!this.#process?.kill(signal)) return;
    const [code] = await once(this.#process, 'exit');
    if (signal === 'SIGTERM' && code !== 0) this.complain(`a replica ended with ${code} on SIGTERM`);
  }

  async remove(): Promise<void> {
    await this.stop('SIGKILL');
    this.front.close();
    this.back.close();
  }
}
