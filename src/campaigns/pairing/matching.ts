import blossom from 'edmonds-blossom';

/** Two places in a list of teams, the earlier one first. */
export type Couple = readonly [number, number];

export interface Option {
  couple: Couple;
  /** A whole number, so that the matching is exact. */
  cost: number;
}

/** As many couples as the options allow, and among those the cheapest in total. They come in order of first place. */
export function cheapestMatching(options: readonly Option[]): Couple[] {
  const ceiling = options.reduce((most, { cost }) => Math.max(most, cost), 0) + 1;
  const mates = blossom(
    options.map(({ couple, cost }) => [...couple, ceiling - cost]),
    true,
  );
  return mates.flatMap((mate, place): Couple[] => (mate > place ? [[place, mate]] : []));
}
