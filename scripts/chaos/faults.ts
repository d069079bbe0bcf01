import { setTimeout as sleep } from 'node:timers/promises';
import type { Postgres } from './postgres.js';
import type { FaultyProxy } from './proxy.js';
import { DATABASE_TIMEOUT_MS, type Replica } from './replica.js';

const DEAF_MS = 200;

async function restart<S>(
  server: { stop(signal: S): Promise<void>; start(): Promise<void> },
  signal: S,
): Promise<void> {
  await server.stop(signal);
  await server.start();
}

/** The worst cut: the other end has done the work, and the asker cannot know. */
async function loseAnswers(proxy: FaultyProxy): Promise<void> {
  proxy.set('deaf');
  await sleep(DEAF_MS);
  proxy.set('open');
  proxy.cut();
}

/** Each ends with everything running again. */
export const FAULTS: Readonly<Record<string, (replica: Replica, postgres: Postgres) => Promise<void>>> = {
  'SIGKILL a replica': (replica) => restart(replica, 'SIGKILL'),
  'crash Postgres': (_, postgres) => restart(postgres, 'SIGQUIT'),
  "lose a replica's answers, and cut its clients off": ({ front }) => loseAnswers(front),
  "lose Postgres's answers, and cut a replica off": ({ back }) => loseAnswers(back),
  'restart Postgres': (_, postgres) => restart(postgres, 'SIGINT'),
  async 'silence Postgres for a replica'({ back }) {
    back.set('silent');
    await sleep(1.5 * DATABASE_TIMEOUT_MS);
    back.set('open');
  },
  'SIGTERM a replica': (replica) => restart(replica, 'SIGTERM'),
};
