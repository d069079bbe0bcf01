import { History } from './history.js';
import { cheapestMatching, type Option, type Solver } from './matching.js';
import type { Pair } from './types.js';

export interface SwissEntrant {
  id: string;
  points: number;
  /** A bye or a win by forfeit. */
  hadFreeWin: boolean;
}

/** How many ranks apart opponents may be at the first try. Work grows with the options, and far ones seldom help. */
const NEAR = 24;

/** Gaps and repeats count up to these, which keeps every total within the integers that a double holds exactly. */
const WIDEST_GAP = 32;
const MOST_REPEATS = 3;

/**
 * Pairs a round. Entrants come best first. Each aim outranks all that follow it: fewest rematches, no second bye,
 * the bye to the lowest rank, equal points, neighbouring ranks. The top table is first, the bye last.
 */
export function pairSwiss(
  entrants: readonly SwissEntrant[],
  met: readonly Pair[],
  solve?: Solver,
): { pairs: Pair[]; rematches: Pair[] } {
  const history = new History(met);
  const dueTheBye = entrants.findLast((entrant) => freeWins(entrant, history) === 0)?.id;
  for (let reach = NEAR; ; reach *= 4) {
    const pairs = draw(entrants, history, reach, solve);
    const rematches = pairs.filter(({ home, away }) => away !== null && history.meetings(home, away) > 0);
    const fairBye = pairs.every(({ home, away }) => away !== null || home === dueTheBye);
    if ((rematches.length === 0 && fairBye) || reach >= entrants.length) return { pairs, rematches };
  }
}

function draw(entrants: readonly SwissEntrant[], history: History, reach: number, solve?: Solver): Pair[] {
  const games: Pair[] = [];
  const byes: Pair[] = [];
  for (const couple of cheapestMatching(() => options(entrants, history, reach), solve)) {
    const [better, worse] = couple.map((rank) => entrants[rank]?.id);
    if (better === undefined) continue;
    if (worse === undefined) byes.push({ home: better, away: null });
    else games.push(history.byHomeGames(better, worse));
  }
  return [...games, ...byes];
}

/** In an odd field the bye is one more entrant, ranked last and within everybody's reach. */
function options(entrants: readonly SwissEntrant[], history: History, reach: number): Option[] {
  const size = entrants.length;
  const price = prices(size);
  const scores = [...new Set(entrants.map(({ points }) => points))].sort((a, b) => b - a);
  const ranked = entrants.map(({ id, hadFreeWin, points }, rank) => ({
    id,
    hadFreeWin,
    rank,
    group: scores.indexOf(points),
  }));

  return ranked.flatMap((one) => {
    const own = ranked.slice(one.rank + 1, one.rank + 1 + reach).map((other): Option => {
      const meetings = history.meetings(one.id, other.id);
      const rematch = meetings === 0 ? 0 : price.rematch + price.repeat * Math.min(meetings - 1, MOST_REPEATS);
      const gap = Math.min(Math.abs(one.group - other.group), WIDEST_GAP);
      const distance = Math.min(other.rank - one.rank, WIDEST_GAP);
      // Squared, so that two teams each play one score group down rather than one team two.
      return { couple: [one.rank, other.rank], cost: rematch + price.gap * gap ** 2 + distance };
    });
    if (size % 2 === 0) return own;
    const placeInQueue = Math.min(freeWins(one, history), MOST_REPEATS) * size + (size - 1 - one.rank);
    return [...own, { couple: [one.rank, size] as const, cost: price.bye * placeInQueue }];
  });
}

/** One step of a fault costs more than all lesser faults together. Meeting yet again weighs as the widest gap does. */
function prices(size: number) {
  const tables = Math.floor(size / 2);
  const widest = Math.min(size, WIDEST_GAP);
  const gap = tables * widest + 1;
  const repeat = gap * widest ** 2;
  const bye = repeat * tables * (MOST_REPEATS + 1) + gap;
  return { gap, repeat, bye, rematch: bye * size * (MOST_REPEATS + 1) };
}

function freeWins({ id, hadFreeWin }: Omit<SwissEntrant, 'points'>, history: History): number {
  return hadFreeWin ? Math.max(1, history.byes(id)) : 0;
}
