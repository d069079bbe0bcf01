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

/**
 * Gives each place's mate, or -1: as many couples as there can be, and among those the heaviest in total. One that has the
 * answer already does not list the edges.
 */
export type Solver = (listEdges: () => Edge[]) => number[];

export const solveHere: Solver = (listEdges) => blossom(listEdges(), true);

/** As many couples as the options allow, and among those the cheapest in total. They come in order of first place. */
export function cheapestMatching(listOptions: () => readonly Option[], solve = solveHere): Couple[] {
  const mates = solve(() => {
    const options = listOptions();
    const ceiling = options.reduce((most, { cost }) => Math.max(most, cost), 0) + 1;
    return options.map(({ couple, cost }) => [couple[0], couple[1], ceiling - cost]);
  });
  return mates.flatMap((mate, place): Couple[] => (mate > place ? [[place, mate]] : []));
}
