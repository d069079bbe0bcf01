/** How often fair dice do something. */

import { sum } from '../../rules/referee/dice.js';

/** Five for each face. With fewer dice, the chi-squared curve is a poor guide. */
export const ENOUGH_DICE = 30;

/** The chance of each total, from 0 up, of independent trials. A trial lists the chances of its own 0, 1, 2 and so on. */
function totalsOf(trials: readonly (readonly number[])[]): number[] {
  let totals = [1];
  for (const trial of trials) {
    const next = Array<number>(totals.length + trial.length - 1).fill(0);
    totals.forEach((before, total) => {
      trial.forEach((chance, adds) => {
        next[total + adds] = (next[total + adds] ?? 0) + before * chance;
      });
    });
    totals = next;
  }
  return totals;
}

export function chanceToReach(needed: number, count: number, sides: number): number {
  const die = [0, ...Array<number>(sides).fill(1 / sides)];
  return Math.min(1, sum(totalsOf(Array(count).fill(die)).slice(Math.max(0, needed))));
}

/** For each number of successes: the chance of a result at least that far from the expected one, on either side. */
export function chancesOfGaps(chances: readonly number[]): number[] {
  const expected = sum(chances);
  const totals = totalsOf(chances.map((chance) => [1 - chance, chance]));
  return totals.map((_, successes) => {
    // Rounding must not part two results that are equally far out.
    const gap = Math.abs(successes - expected) - 1e-9;
    return Math.min(1, sum(totals.filter((_, other) => Math.abs(other - expected) >= gap)));
  });
}

/** The chance that a fair D6 spreads its faces at least this unevenly, by Pearson's measure. */
export function chanceOfSpread(counts: readonly number[]): number {
  const dice = sum(counts);
  const squares = sum(counts.map((count) => count ** 2));
  return Math.min(1, dice < ENOUGH_DICE ? exactTail(dice, squares) : chiSquaredTail((6 * squares) / dice - dice));
}

/** For a given number of dice, Pearson's measure grows with the sum of the squared counts. */
function exactTail(dice: number, squares: number): number {
  const known = new Map<string, number>();
  function tail(faces: number, left: number, wanted: number): number {
    if (wanted <= 0) return 1;
    if (wanted > left ** 2) return 0;
    if (faces === 1) return 1;
    const key = `${faces} ${left} ${wanted}`;
    let total = known.get(key);
    if (total !== undefined) return total;
    total = 0;
    // The binomial chance that `count` of the dice that are left show the next face.
    let chance = (1 - 1 / faces) ** left;
    for (let count = 0; count <= left; count++) {
      total += chance * tail(faces - 1, left - count, wanted - count ** 2);
      chance *= (left - count) / (count + 1) / (faces - 1);
    }
    known.set(key, total);
    return total;
  }
  return tail(6, dice, squares);
}

/** With five degrees of freedom: one less the series of the lower incomplete gamma function, at 5/2. */
function chiSquaredTail(statistic: number): number {
  // Beyond this the chance is below 1e-12, and lost in rounding.
  if (statistic > 70) return 0;
  const half = statistic / 2;
  let term = (half ** 2.5 * Math.exp(-half)) / ((15 / 8) * Math.sqrt(Math.PI));
  let below = 0;
  for (let shape = 3.5; term > below * 1e-17; shape++) {
    below += term;
    term *= half / shape;
  }
  return Math.max(0, 1 - below);
}
