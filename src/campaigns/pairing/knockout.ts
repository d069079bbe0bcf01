import type { Pair } from './types.js';

/** The first round, in an order in which the winners of neighbouring pairs meet next. Byes go to the top seeds. */
export function bracket(seeds: readonly string[]): Pair[] {
  let tops = [0];
  while (tops.length * 2 < seeds.length) {
    const last = tops.length * 2 - 1;
    tops = tops.flatMap((seed) => [seed, last - seed]);
  }
  return tops.flatMap((seed) => {
    const home = seeds[seed];
    return home === undefined ? [] : [{ home, away: seeds[tops.length * 2 - 1 - seed] ?? null }];
  });
}

/**
 * The next round, from the winners in bracket order (null where nobody came through). A place that nobody reaches
 * stays in the list as null, so that the bracket keeps its shape. No round follows a final.
 */
export function nextKnockout(winners: readonly (string | null)[], seeds: readonly string[]): (Pair | null)[] {
  if (winners.length < 2) return [];
  const seeding = (team: string) => (seeds.includes(team) ? seeds.indexOf(team) : seeds.length);
  return Array.from({ length: Math.ceil(winners.length / 2) }, (_, tie) => {
    const [home, away = null] = winners
      .slice(2 * tie, 2 * tie + 2)
      .filter((team) => team !== null)
      .sort((a, b) => seeding(a) - seeding(b));
    return home === undefined ? null : { home, away };
  });
}
