import cliProgress from 'cli-progress';
import { requireOneOf } from '../engine/engine-error.js';
import { type Bot, bots, createMatch, EngineError, type Match, type Result, type Side } from '../engine/index.js';
import { type Mean, type Share, type Tally, tally } from './simulate-tally.js';
import { entrantOf } from './simulate-teams.js';

export interface SimulateOptions {
  readonly matches: string;
  readonly homeBot: string;
  readonly awayBot: string;
  readonly ruleset: string;
  readonly seed: string;
  readonly json?: boolean;
}

interface Simulation extends Tally, Record<Side, { readonly team: string; readonly bot: Bot }> {
  readonly ruleset: string;
  readonly seed: string;
  readonly matches: number;
}

const MOST_MATCHES = 1_000_000;

/** Prints the figures and returns the exit code: 0, or 1 if an argument is wrong. */
export function simulateCommand(home: string, away: string, options: SimulateOptions): number {
  try {
    const simulation = simulate(home, away, options);
    console.log(options.json ? JSON.stringify(simulation, null, 2) : report(simulation));
    return 0;
  } catch (error) {
    if (!(error instanceof EngineError || (error instanceof Error && 'syscall' in error))) throw error;
    // A message may quote a file, which must not send escape codes to the terminal.
    console.error(error.message.replace(/\p{Cc}/gu, ' '));
    return 1;
  }
}

function simulate(homeTeam: string, awayTeam: string, options: SimulateOptions): Simulation {
  const { ruleset, seed } = options;
  const matches = countIn(options.matches);
  const coaches = { home: botIn(options.homeBot), away: botIn(options.awayBot) };
  const [home, away] = [entrantOf(homeTeam, 'home', ruleset), entrantOf(awayTeam, 'away', ruleset)];

  const results: Result[] = [];
  // It draws nothing unless stderr is a terminal. Line wrapping is left on, so that Ctrl-C leaves the terminal as it was.
  const bar = new cliProgress.SingleBar({
    stream: process.stderr,
    format: '{bar} {value}/{total} matches, {eta_formatted} to go',
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(matches, 0);
  try {
    for (let index = 0; index < matches; index++) {
      const teams = { home: { team: home.sheetFor(index) }, away: { team: away.sheetFor(index) } };
      results.push(playOut(createMatch({ ruleset, seed: `${seed}/${index + 1}`, ...teams }), coaches));
      bar.increment();
    }
  } finally {
    bar.stop();
  }
  const sides = { home: { team: home.name, bot: coaches.home }, away: { team: away.name, bot: coaches.away } };
  return { ruleset, seed, matches, ...sides, ...tally(results) };
}

function playOut(match: Match, coaches: Record<Side, Bot>): Result {
  while (match.deciding) match.apply(match.suggest(coaches[match.deciding]));
  return match.result as Result;
}

function countIn(given: string): number {
  if (/^[1-9]\d*$/.test(given) && Number(given) <= MOST_MATCHES) return Number(given);
  throw new EngineError('malformed', `--matches takes a whole number from 1 to ${MOST_MATCHES}, not ${given}.`);
}

function botIn(given: string): Bot {
  requireOneOf('bot', given, bots);
  return given as Bot;
}

function report({ ruleset, seed, matches, home, away, wins, draws, touchdowns }: Simulation): string {
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const share = (label: string, { count, rate, low, high }: Share): string =>
    `${label.padEnd(10)} ${String(count).padStart(String(matches).length)}  ${percent(rate).padStart(6)}  (${percent(low)} to ${percent(high)})`;
  const average = ({ mean, margin }: Mean): string =>
    mean.toFixed(2) + (margin === null ? '' : ` ± ${margin.toFixed(2)}`);
  return [
    `${matches} ${matches === 1 ? 'match' : 'matches'} of ${ruleset}, seed ${seed}`,
    `Home: ${home.team}, played by ${home.bot}`,
    `Away: ${away.team}, played by ${away.bot}`,
    '',
    share('Home wins', wins.home),
    share('Draws', draws),
    share('Away wins', wins.away),
    '',
    `Touchdowns a match: ${average(touchdowns.total)} (home ${average(touchdowns.home)}, away ${average(touchdowns.away)})`,
    'Ranges and margins are 95% confidence intervals.',
  ].join('\n');
}
