import blossom from 'edmonds-blossom';

/** Two places in a list of teams, the earlier one first. */
export type Couple = readonly [number, number];

export interface Option {
  couple: Couple;
  /** A whole number, so that the matching is exact. */
  cost: number;
}

/** Two places, and what it is worth to couple them. */
export type Edge = [number, number, number];

/** Gives each place's mate, or -1: as many couples as there can be, and among those the heaviest in total. */
export type Solver = (edges: Edge[]) => number[];

export const solveHere: Solver = (edges) => blossom(edges, true);

/** As many couples as the options allow, and among those the cheapest in total. They come in order of first place. */
export function cheapestMatching(options: readonly Option[], solve = solveHere): Couple[] {
  const ceiling = options.reduce((most, { cost }) => Math.max(most, cost), 0) + 1;
  const mates = solve(options.map(({ couple: [one, other], cost }) => [one, other, ceiling - cost]));
  return mates.flatMap((mate, place): Couple[] => (mate > place ? [[place, mate]] : []));
}
