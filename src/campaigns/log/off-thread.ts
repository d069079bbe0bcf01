/** The matching for a large Swiss draw takes long enough to stall live matches, so a thread of its own does it. */
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { type Edge, type Solver, solveHere } from '../pairing/matching.js';

/** About 50 teams. Fewer are paired sooner than a thread is started. */
const FEW_EDGES = 1000;

/** As text, so that it runs alike from the source and from the build. */
const PROGRAM = `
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

/** `work` must be pure: it is dropped at a large matching, and run again once that has been solved. */
export async function solvingOffThread<T>(work: (solve: Solver) => T): Promise<T> {
  const solved: number[][] = [];
  for (;;) {
    const ready = [...solved];
    try {
      return work((edges) => {
        const mates = edges.length <= FEW_EDGES ? solveHere(edges) : ready.shift();
        if (!mates) throw new Unsolved(edges);
        return mates;
      });
    } catch (error) {
      if (!(error instanceof Unsolved)) throw error;
      solved.push(await solveOnThread(error.edges));
    }
  }
}
