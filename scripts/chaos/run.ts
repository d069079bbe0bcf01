import { randomInt, randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, createClient } from '../../src/client/index.js';
import { audit } from './audit.js';
import type { Evidence, PlayedCampaign } from './evidence.js';
import { FAULTS } from './faults.js';
import { gather } from './gather.js';
import { Players } from './play.js';
import { Postgres } from './postgres.js';
import { Replica } from './replica.js';

export interface Plan {
  /** Play goes on until there have been at least so many of both. */
  readonly matches: number;
  readonly faults: number;
  readonly atOnce: number;
  readonly teams: number;
  /** Has Postgres acknowledge what it has not written. The run should then fail. */
  readonly unsafeCommit?: boolean;
}

export interface Outcome {
  readonly findings: readonly string[];
  readonly faults: readonly string[];
  readonly retries: number;
  /** Missing if the clients could not play to the end. */
  readonly evidence: Evidence | undefined;
}

const REPLICAS = 3;
/** So that each fault falls on a service that has recovered and is at work. */
const ACTIONS_BETWEEN_FAULTS = 40;
const STALL_MS = 60_000;
const UNSAFE = ['synchronous_commit=off', 'wal_writer_delay=10s'];

export async function runChaos(
  binaries: string,
  plan: Plan,
  tell: (line: string) => void = () => {},
  interrupted?: AbortSignal,
): Promise<Outcome> {
  const outcome = { findings: [] as string[], faults: [] as string[], retries: 0 };
  const complain = (what: string): void => void outcome.findings.push(what);
  const ending = new AbortController();
  const { signal } = ending;
  setMaxListeners(0, signal);
  interrupted?.addEventListener('abort', () => ending.abort(new Error('the run was interrupted')));
  const postgres = new Postgres(binaries, plan.unsafeCommit ? UNSAFE : []);
  const replicas: Replica[] = [];
  const adminKey = randomUUID();

  /** As behind a load balancer, each try goes to any replica. */
  const api: Client = createClient({
    baseUrl: 'http://127.0.0.1',
    token: adminKey,
    retry: { attempts: 200, backoffMs: 20, maxWaitMs: 1000, onRetry: () => signal.throwIfAborted() },
    async fetch(request) {
      signal.throwIfAborted();
      const url = Object.assign(new URL(request.url), { port: replicas[randomInt(REPLICAS)]?.front.port });
      const response = await fetch(new Request(url, request)).catch((error: unknown) => {
        outcome.retries += 1;
        throw error;
      });
      if (response.status >= 500) outcome.retries += 1;
      if (response.status === 500) complain(`${request.method} ${url.pathname} answered 500`);
      return response;
    },
  });
  const players = new Players(api, signal);

  async function makeFaults(enough: () => boolean): Promise<void> {
    for (;;) {
      for (const [name, fault] of Object.entries(FAULTS)) {
        const wanted = players.actions + ACTIONS_BETWEEN_FAULTS;
        while (players.actions < wanted && !enough()) await sleep(20, undefined, { signal });
        if (enough()) return;
        tell(`${outcome.faults.length + 1}. ${name} (${players.matches.length} matches, ${players.actions} actions)`);
        await fault(replicas[randomInt(REPLICAS)] as Replica, postgres);
        outcome.faults.push(name);
      }
    }
  }

  async function playUnderFaults(campaign: PlayedCampaign): Promise<void> {
    let begun = 0;
    const enough = (): boolean => begun >= plan.matches && outcome.faults.length >= plan.faults;
    const table = async (): Promise<void> => {
      while (!enough()) await players.playMatch(++begun);
    };
    let actions = -1;
    const watchdog = setInterval(() => {
      if (actions === players.actions) ending.abort(new Error(`play stood still for ${STALL_MS / 1000} s`));
      actions = players.actions;
    }, STALL_MS);
    const work = [
      makeFaults(enough),
      players.playCampaign(campaign, enough),
      ...Array.from({ length: plan.atOnce }, table),
    ];
    await Promise.all(work.map((part) => part.catch((error: unknown) => ending.abort(error))));
    clearInterval(watchdog);
    signal.throwIfAborted();
  }

  try {
    await postgres.start();
    while (replicas.length < REPLICAS) replicas.push(await Replica.on(postgres, adminKey, complain));
    await Promise.all(replicas.map((replica) => replica.start()));
    const campaign = await players.openCampaign(plan.teams);
    await playUnderFaults(campaign);
    const evidence = await gather(api, players.matches, campaign);
    return { ...outcome, findings: [...outcome.findings, ...audit(evidence)], evidence };
  } catch (error) {
    // No client ever sends what the service has not just offered it, so any refusal is the service's fault.
    return {
      ...outcome,
      findings: [...outcome.findings, `the clients could not go on: ${error}`],
      evidence: undefined,
    };
  } finally {
    ending.abort();
    await Promise.all(replicas.map((replica) => replica.remove()));
    await postgres.remove();
  }
}
