/** Self-play through the engine library, beside boardgame.io. */
import { fork } from 'node:child_process';
import { type Action, type Bot, bots, createMatch, type MatchSetup, presets } from '../dist/engine/index.js';
import { atLeast } from './compare.js';
import { perCpuSecond } from './cpu-time.js';
import type { PlayedMatch } from './engine-player.js';
import { interleave, median } from './load.js';
import type { Row } from './row.js';

/** Each preset plays the next, so that every race is at home once and away once. */
const SETUPS: MatchSetup[] = presets().map(({ race }, seed, all) => ({
  seed,
  home: { team: { preset: race } },
  away: { team: { preset: all[(seed + 1) % all.length]?.race ?? race } },
}));

function selfPlay(setup: MatchSetup, bot: Bot): PlayedMatch {
  const match = createMatch(setup);
  const actions: Action[] = [];
  while (match.deciding) {
    const action = match.suggest(bot);
    actions.push(action);
    match.apply(action);
  }
  return { setup, actions, result: match.result };
}

function startPlayer(matches?: readonly PlayedMatch[]): { round(): Promise<{ perSecond: number }>; stop(): void } {
  const child = fork(new URL('engine-player.ts', import.meta.url));
  let first = true;
  return {
    round: () =>
      new Promise((resolve, reject) => {
        child.removeAllListeners('exit').once('exit', () => reject(new Error('a round was not played to its end')));
        child.once('message', resolve);
        child.send(first ? { matches } : {});
        first = false;
      }),
    stop: () => void child.kill(),
  };
}

export async function engineRows(): Promise<Row[]> {
  const [engine, baseline] = [startPlayer(SETUPS.map((setup) => selfPlay(setup, 'coach'))), startPlayer()];
  try {
    // The rarer rules are compiled only after some thousand matches, so these two are given longer to settle.
    const { ours, theirs } = await interleave({ ours: engine.round, theirs: baseline.round }, 3);
    const what = "Engine self-play: list options, pick the coach's recorded action, check, apply";
    return [atLeast(10, [what, ours.perSecond], ["boardgame.io 0.50's reducer", theirs.perSecond], 'decisions/s')];
  } finally {
    engine.stop();
    baseline.stop();
  }
}

/** Self-play in which a bot does its own thinking. These figures have no baseline. */
export async function botFigures(): Promise<string[]> {
  return bots.map((bot) => {
    const rate = median(
      [1, 2, 3].map(() => {
        const before = process.cpuUsage();
        const decisions = SETUPS.reduce((total, setup) => total + selfPlay(setup, bot).actions.length, 0);
        return perCpuSecond(decisions, before);
      }),
    );
    return `Self-play with the ${bot} bot's own thinking: ${Math.round(rate).toLocaleString('en')} decisions/s.`;
  });
}
