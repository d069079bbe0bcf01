/** An exact fraction. Sums are in lowest terms; products need not be. */
export type Ratio = readonly [numerator: bigint, denominator: bigint];

export const NEVER: Ratio = [0n, 1n];
export const CERTAIN: Ratio = [1n, 1n];

export function ratio(numerator: number, denominator: number): Ratio {
  return [BigInt(numerator), BigInt(denominator)];
}

export function lowest([numerator, denominator]: Ratio): Ratio {
  let [divisor, rest] = [denominator, numerator];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return [numerator / divisor, denominator / divisor];
}

export function times(a: Ratio, b: Ratio): Ratio {
  return [a[0] * b[0], a[1] * b[1]];
}

export function plus(a: Ratio, b: Ratio): Ratio {
  return lowest([a[0] * b[1] + b[0] * a[1], a[1] * b[1]]);
}

/** The share that a part is of its whole. Of nothing, it is nothing. */
export function share(part: Ratio, whole: Ratio): Ratio {
  return whole[0] === 0n ? NEVER : lowest([part[0] * whole[1], part[1] * whole[0]]);
}

export function isLess(a: Ratio, b: Ratio): boolean {
  return a[0] * b[1] < b[0] * a[1];
}

export function total(parts: readonly { readonly chance: Ratio }[]): Ratio {
  return parts.reduce((sum, { chance }) => plus(sum, chance), NEVER);
}
