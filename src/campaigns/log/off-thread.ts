/** The matching for a large Swiss draw takes long enough to stall live matches, so a thread of its own does it. */
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type Edge, solveHere } from '../pairing/matching.js';
import type { Helpers } from '../season/office.js';

/** About 50 teams. Fewer are paired sooner than the thread is started. */
const FEW_EDGES = 1000;
const SLOW_MS = 2;
const PAUSE_MS = 20;

/**
 * As text, so that it runs alike from the source and from the build. It gives way to live matches where cores are few.
 * Only on Linux is a priority the thread's own, and a sandbox may refuse to change it.
 */
const PROGRAM = `
  try { if (process.platform === 'linux') require('node:os').setPriority(10); } catch {}
  const { parentPort, workerData: library } = require('node:worker_threads');
  parentPort.on('message', (edges) => parentPort.postMessage(require(library)(edges, true)));`;

const library = createRequire(import.meta.url).resolve('edmonds-blossom');

/** Drops the work until a part of it is ready. */
class Interruption extends Error {
  readonly part: Promise<unknown>;

  constructor(part: Promise<unknown>) {
    super();
    this.part = part;
  }
}

/** Draws take turns, so that many at once cost one thread. */
let lastInLine: Promise<unknown> = Promise.resolve();
/** It is kept, as starting it and compiling the matching cost more than a draw does. */
let thread: Worker | undefined;

function solveOnThread(edges: Edge[]): Promise<number[]> {
  const turn = lastInLine.then(async (): Promise<number[]> => {
    const worker = thread ?? new Worker(PROGRAM, { eval: true, execArgv: [], workerData: library });
    // One that fails is not used again, and one that is idle must not keep the process alive.
    thread = undefined;
    worker.ref();
    worker.postMessage(edges);
    const [mates] = await once(worker, 'message');
    worker.unref();
    thread = worker;
    return mates;
  });
  lastInLine = turn.catch(() => {});
  return turn;
}

function solveIfFew(edges: Edge[]): number[] {
  if (edges.length > FEW_EDGES) throw new Interruption(solveOnThread(edges));
  return solveHere(() => edges);
}

/** After a slow part, the actions that waited for it are answered before the work goes on. */
function giveWayAfter<Part>(make: () => Part): Part {
  const began = performance.now();
  const part = make();
  if (performance.now() - began > SLOW_MS) throw new Interruption(sleep(PAUSE_MS, part));
  return part;
}

/** `work` must be pure: it is dropped at each large part, and run again with the parts that are ready. */
export async function solvingOffThread<T>(work: (helpers: Helpers) => T): Promise<T> {
  const parts: unknown[] = [];
  for (;;) {
    let place = 0;
    function recall<Part>(make: () => Part): Part {
      if (place === parts.length) parts.push(make());
      return parts[place++] as Part;
    }
    try {
      return work({
        solve: (listEdges) => recall(() => solveIfFew(listEdges())),
        once: (make) => recall(() => giveWayAfter(make)),
      });
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      parts.push(await error.part);
    }
  }
}
