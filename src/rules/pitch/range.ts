import { BANDS, type Band } from '../state/words.js';
import type { Square } from './square.js';

export const BAND_NAMES: Record<Band, string> = {
  quick: 'Quick Pass',
  short: 'Short Pass',
  long: 'Long Pass',
  'long-bomb': 'Long Bomb',
};

/** PASS-3: the band that the range ruler shows, or null beyond its end. */
export function measure(from: Square, to: Square): Band | null {
  const [along, across] = [to.x - from.x, to.y - from.y];
  const squared = along * along + across * across;
  if (squared <= 10) return 'quick';
  if (squared <= 45) return 'short';
  if (squared <= 104) return 'long';
  const longestSide = Math.max(Math.abs(along), Math.abs(across));
  return squared <= 168 || (longestSide === 13 && squared <= 170) ? 'long-bomb' : null;
}

/** PASS-4: null once it is shifted beyond a Long Bomb. */
export function lengthen(band: Band, by: number): Band | null {
  return BANDS[BANDS.indexOf(band) + by] ?? null;
}

/** INT-2: whether the ruler covers part of a square that lies between thrower and target. */
export function underRuler(thrower: Square, target: Square, square: Square): boolean {
  const [farX, farY] = [target.x - thrower.x, target.y - thrower.y];
  const [x, y] = [square.x - thrower.x, square.y - thrower.y];
  const length = farX ** 2 + farY ** 2;
  const between = x ** 2 + y ** 2 < length && (farX - x) ** 2 + (farY - y) ** 2 < length;
  const gap = 2 * Math.abs(farX * y - farY * x) - Math.abs(farX) - Math.abs(farY);
  return between && (gap <= 0 || gap ** 2 < 3 * length);
}
