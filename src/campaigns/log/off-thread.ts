/** The matching for a large Swiss draw takes long enough to stall live matches, so a thread of its own does it. */
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { type Edge, type Solver, solveHere } from '../pairing/matching.js';

/** About 50 teams. Fewer are paired sooner than a thread is started. */
const FEW_EDGES = 1000;

/**
 * As text, so that it runs alike from the source and from the build. It gives way to live matches where cores are few.
 * Only on Linux is a priority the thread's own, and it may be lower already.
 */
const PROGRAM = `
  const os = require('node:os');
  if (process.platform === 'linux' && os.getPriority() < 10) os.setPriority(10);
  const { parentPort, workerData: { library, edges } } = require('node:worker_threads');
  parentPort.postMessage(require(library)(edges, true));`;

const library = createRequire(import.meta.url).resolve('edmonds-blossom');

class Unsolved extends Error {
  readonly edges: Edge[];

  constructor(edges: Edge[]) {
    super();
    this.edges = edges;
  }
}

/** Draws take turns, so that many at once cost one thread. */
let lastInLine: Promise<unknown> = Promise.resolve();

function solveOnThread(edges: Edge[]): Promise<number[]> {
  const turn = lastInLine.then(async (): Promise<number[]> => {
    const [mates] = await once(
      new Worker(PROGRAM, { eval: true, execArgv: [], workerData: { library, edges } }),
      'message',
    );
    return mates;
  });
  lastInLine = turn.catch(() => {});
  return turn;
}

function solveIfFew(edges: Edge[]): number[] {
  if (edges.length > FEW_EDGES) throw new Unsolved(edges);
  return solveHere(() => edges);
}

/** `work` must be pure: it is dropped at a large matching, and run again once that has been solved. */
export async function solvingOffThread<T>(work: (solve: Solver) => T): Promise<T> {
  const solved: number[][] = [];
  for (;;) {
    let place = 0;
    try {
      return work((listEdges) => (solved[place++] ??= solveIfFew(listEdges())));
    } catch (error) {
      if (!(error instanceof Unsolved)) throw error;
      solved.push(await solveOnThread(error.edges));
    }
  }
}
