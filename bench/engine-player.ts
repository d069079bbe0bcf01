/**
 * Plays a round of matches whenever it is asked. The engine and its baseline each have a process like this, so that
 * neither pays for the other's garbage. It loads the build, which is what users run.
 */

import type { Action, MatchSetup, Result } from '../dist/engine/index.js';
import { perCpuSecond } from './cpu-time.js';

/** In much shorter rounds the baseline is a quarter slower than it is when left to run. */
const ROUND_MS = 1000;

export interface PlayedMatch {
  readonly setup: MatchSetup;
  readonly actions: readonly Action[];
  readonly result: Result | null;
}

/** All that the engine does for a bot, from making the match on. The pick is the coach's, without its thinking. */
async function engineAt(matches: readonly PlayedMatch[]): Promise<() => number> {
  const { createMatch } = await import('../dist/engine/index.js');
  function playAgain({ setup, actions, result }: PlayedMatch): number {
    const match = createMatch(setup);
    for (const action of actions) {
      const { type } = action;
      if (!match.options().some((option) => option.action.type === type))
        throw new Error(`the coach's ${type} is not among the options`);
      match.apply(action);
    }
    if (JSON.stringify(match.result) !== JSON.stringify(result)) throw new Error('a match came out otherwise');
    return actions.length;
  }
  return () => matches.reduce((total, match) => total + playAgain(match), 0);
}

async function baseline(): Promise<() => number> {
  const { playBaselineMatch } = await import('./boardgame-baseline.js');
  return playBaselineMatch;
}

let play: () => number;
let counted = process.cpuUsage();

/** The first message brings the matches. Without any, this is the baseline. */
process.on('message', async ({ matches }: { matches?: PlayedMatch[] }) => {
  play ??= await (matches ? engineAt(matches) : baseline());
  let decisions = 0;
  for (const end = performance.now() + ROUND_MS; performance.now() < end; ) decisions += play();
  // From the end of the last round, so that what the collector and the compiler did meanwhile counts too.
  const perSecond = perCpuSecond(decisions, counted);
  counted = process.cpuUsage();
  process.send?.({ perSecond });
});
