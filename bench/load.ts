/** Sends prepared requests as fast as they are answered, and compares loads in turns. */
import autocannon from 'autocannon';
import type { Server } from './rig.js';

export const CONNECTIONS = 32;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const WARM_UP_ROUNDS = 4;

export interface Request {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body?: string;
}

export interface Burst {
  readonly perSecond: number;
  readonly p99Ms: number;
  /** The server's own, for each request. Postgres's is not in it. */
  readonly cpuMicros: number;
}

/** Prepares some requests, and then times them. */
export type Load = () => Promise<Burst>;

export interface Watcher {
  onStart(): void;
  onAnswer(waitedMs: number): void;
}

/** Each connection sends one of the lists, in order. Any refusal fails the run. */
export async function burst(server: Server, lists: Request[][], watcher?: Watcher): Promise<Burst> {
  const count = lists.flat().length;
  const unsent = [...lists];
  const waits: number[] = [];
  let [started, ended, refusal] = [0, 0, ''];
  const before = await server.usage();
  const running = autocannon({
    url: server.url,
    connections: lists.length,
    amount: count,
    sampleInt: 50,
    timeout: 60,
    bailout: 1,
    skipAggregateResult: true,
    verifyBody(body: string) {
      if (body.startsWith('{"type":"urn:') || (body.endsWith('}]}') && body.includes('"errors":'))) refusal ||= body;
      return true;
    },
    setupClient(client) {
      client.setRequests(unsent.pop());
      let first = true;
      client.on('response', (status: number, _bytes: number, ms: number) => {
        if (status !== 200) refusal ||= `status ${status}`;
        ended = performance.now();
        // Its first request's clock also ran while the other connections' requests were being built.
        const waited = first ? Math.min(ms, ended - started) : ms;
        waits.push(waited);
        watcher?.onAnswer(waited);
        first = false;
      });
    },
  });
  started = performance.now();
  watcher?.onStart();
  await running;
  if (refusal || waits.length !== count) throw new Error(`${waits.length} of ${count} were answered. ${refusal}`);
  waits.sort((a, b) => a - b);
  return {
    perSecond: (count * 1000) / (ended - started),
    p99Ms: waits[Math.floor(count * 0.99)] ?? 0,
    cpuMicros: ((await server.usage()).cpuMicros - before.cpuMicros) / count,
  };
}

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Runs the loads in turn, round after round, so that a change in the machine's speed falls on all alike. */
export async function interleave<Name extends string, Figures extends object>(
  loads: Record<Name, () => Promise<Figures>>,
  longer = 1,
): Promise<Record<Name, Figures>> {
  const runs = Object.entries<() => Promise<Figures>>(loads).map(([name, run]) => ({
    name,
    run,
    all: [] as Figures[],
  }));
  for (let round = -WARM_UP_ROUNDS * longer; round < ROUNDS * longer; round++) {
    for (const { run, all } of round % 2 ? runs : runs.toReversed()) {
      const figures = await run();
      if (round >= 0) all.push(figures);
    }
  }
  const medians = runs.map(({ name, all }) => {
    const keys = Object.keys(all[0] ?? {}) as (keyof Figures)[];
    const figures = keys.map((key) => [key, median(all.map((each) => Number(each[key])))] as const);
    console.error(`  ${name}: ${figures.map(([key, value]) => `${String(key)} ${value.toFixed(1)}`).join(', ')}`);
    return [name, Object.fromEntries(figures)];
  });
  return Object.fromEntries(medians);
}
