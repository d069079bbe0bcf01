/** What a run of matches adds up to, and how far each figure can be trusted. */

import type { Result, Side } from '../engine/index.js';

/** A number of matches, their share of all, and the ends of that share's 95% confidence interval. */
export interface Share {
  readonly count: number;
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** `margin` is half the width of the 95% confidence interval, or null where one match gives no idea of it. */
export interface Mean {
  readonly mean: number;
  readonly margin: number | null;
}

export interface Tally {
  readonly wins: Record<Side, Share>;
  readonly draws: Share;
  readonly touchdowns: Record<Side | 'total', Mean>;
}

const Z_95 = 1.96;

/** Wilson's interval, which holds even where nearly every match goes one way. */
export function shareOf(count: number, matches: number): Share {
  const weight = Z_95 ** 2;
  const middle = (count + weight / 2) / (matches + weight);
  const margin = (Z_95 * Math.sqrt((count * (matches - count)) / matches + weight / 4)) / (matches + weight);
  return {
    count,
    rate: count / matches,
    low: count === 0 ? 0 : middle - margin,
    high: count === matches ? 1 : middle + margin,
  };
}

export function meanOf(values: readonly number[]): Mean {
  const mean = values.reduce((total, each) => total + each, 0) / values.length;
  const variance = values.reduce((total, each) => total + (each - mean) ** 2, 0) / (values.length - 1);
  return { mean, margin: values.length > 1 ? Z_95 * Math.sqrt(variance / values.length) : null };
}

export function tally(results: readonly Result[]): Tally {
  const wonBy = (side: Side | null): Share =>
    shareOf(results.filter(({ winner }) => winner === side).length, results.length);
  const scores = results.map(({ score }) => score);
  return {
    wins: { home: wonBy('home'), away: wonBy('away') },
    draws: wonBy(null),
    touchdowns: {
      home: meanOf(scores.map(({ home }) => home)),
      away: meanOf(scores.map(({ away }) => away)),
      total: meanOf(scores.map(({ home, away }) => home + away)),
    },
  };
}
