/**
 * Self-play through the engine library, beside boardgame.io.
 * It loads the build, which is what users run: tsx would wrap every closure of the source to keep its name.
 */
import {
  type Action,
  type Bot,
  bots,
  createMatch,
  type MatchSetup,
  presets,
  type Result,
} from '../dist/engine/index.js';
import { playBaselineMatch } from './boardgame-baseline.js';
import { median } from './load.js';
import type { Row } from './row.js';

const TARGET = 10;
/** The rarer rules are compiled only after some hundred matches. */
const WARM_UP_ROUNDS = 40;
const ROUNDS = 21;

/** Each preset plays the next, so that every race is at home once and away once. */
const SETUPS: MatchSetup[] = presets().map(({ race }, seed, all) => ({
  seed,
  home: { team: { preset: race } },
  away: { team: { preset: all[(seed + 1) % all.length]?.race ?? race } },
}));

interface Recording {
  readonly setup: MatchSetup;
  readonly actions: readonly Action[];
  readonly result: Result | null;
}

function selfPlay(setup: MatchSetup, bot: Bot): Recording {
  const match = createMatch(setup);
  const actions: Action[] = [];
  while (match.deciding) {
    const action = match.suggest(bot);
    actions.push(action);
    match.apply(action);
  }
  return { setup, actions, result: match.result };
}

/** All that the engine does for a bot, from making the match on. The pick is the coach's, without its thinking. */
function playAgain({ setup, actions, result }: Recording): number {
  const match = createMatch(setup);
  for (const action of actions) {
    if (!match.options().some((option) => option.action.type === action.type))
      throw new Error(`the coach's ${action.type} is not among the options`);
    match.apply(action);
  }
  if (JSON.stringify(match.result) !== JSON.stringify(result)) throw new Error('a match came out otherwise');
  return actions.length;
}

/** Decisions in a second of CPU time, the garbage collector's included, so that a busy machine counts for less. */
function rateOf<T>(matches: readonly T[], play: (match: T) => number): number {
  const before = process.cpuUsage();
  const decisions = matches.reduce((total, match) => total + play(match), 0);
  const { user, system } = process.cpuUsage(before);
  return decisions / ((user + system) / 1e6);
}

export async function engineRows(): Promise<Row[]> {
  const recordings = SETUPS.map((setup) => selfPlay(setup, 'coach'));
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
    theirs: rateOf([1, 2, 3, 4], playBaselineMatch),
    ours: rateOf(recordings, playAgain),
  })).slice(WARM_UP_ROUNDS);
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
    const play = (setup: MatchSetup): number => selfPlay(setup, bot).actions.length;
    const rate = median([1, 2, 3].map(() => rateOf(SETUPS, play)));
    return `Self-play with the ${bot} bot's own thinking: ${Math.round(rate).toLocaleString('en')} decisions/s.`;
  });
}
