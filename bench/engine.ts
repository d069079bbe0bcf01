/** Self-play through the engine library, beside boardgame.io. */
import { fork } from 'node:child_process';
import { type Action, type Bot, bots, createMatch, type MatchSetup, presets } from '../dist/engine/index.js';
import type { PlayedMatch } from './engine-player.js';
import { median } from './load.js';
import type { Row } from './row.js';

const TARGET = 10;
/** The rarer rules are compiled only after some thousand matches. */
const WARM_UP_ROUNDS = 12;
const ROUNDS = 11;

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

/** `round` gives the decisions in a second of CPU time, so that a busy machine counts for less. */
function startPlayer(matches?: readonly PlayedMatch[]): { round(): Promise<number>; stop(): void } {
  const child = fork(new URL('engine-player.ts', import.meta.url));
  let first = true;
  return {
    round: () =>
      new Promise((resolve, reject) => {
        child.removeAllListeners('exit').once('exit', () => reject(new Error('a round was not played to its end')));
        child.once('message', (rate) => resolve(Number(rate)));
        child.send(first ? { matches } : {});
        first = false;
      }),
    stop: () => void child.kill(),
  };
}

export async function engineRows(): Promise<Row[]> {
  const [engine, baseline] = [startPlayer(SETUPS.map((setup) => selfPlay(setup, 'coach'))), startPlayer()];
  const rounds: { ours: number; theirs: number }[] = [];
  try {
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      const rates = { theirs: await baseline.round(), ours: await engine.round() };
      if (round >= 0) rounds.push(rates);
    }
  } finally {
    engine.stop();
    baseline.stop();
  }
  const measured = median(rounds.map(({ ours }) => ours));
  const baselineMeasured = median(rounds.map(({ theirs }) => theirs));
  const ratio = measured / baselineMeasured;
  return [
    {
      what: "Engine self-play: list options, pick the coach's recorded action, check, apply",
      baseline: "boardgame.io 0.50's reducer",
      measured,
      baselineMeasured,
      unit: 'decisions/s',
      ratio,
      target: `${TARGET}x`,
      met: ratio >= TARGET,
    },
  ];
}

/** Self-play in which a bot does its own thinking. These figures have no baseline. */
export async function botFigures(): Promise<string[]> {
  return bots.map((bot) => {
    const rate = median(
      [1, 2, 3].map(() => {
        const before = process.cpuUsage();
        const decisions = SETUPS.reduce((total, setup) => total + selfPlay(setup, bot).actions.length, 0);
        const { user, system } = process.cpuUsage(before);
        return decisions / ((user + system) / 1e6);
      }),
    );
    return `Self-play with the ${bot} bot's own thinking: ${Math.round(rate).toLocaleString('en')} decisions/s.`;
  });
}
