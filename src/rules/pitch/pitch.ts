import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../../shapes/define.js';
import type { Side } from '../state/words.js';
import type { Square } from './square.js';
import { neighbours } from './square.js';

export const Pitch = Shape('Pitch', 'The size of a pitch and its lines. The first and last columns are end zones.', {
  length: Type.Integer({ description: 'The number of columns: x runs from 0 to length - 1.' }),
  width: Type.Integer({ description: 'The number of rows: y runs from 0 to width - 1.' }),
  wideZone: Type.Integer({ description: 'The rows of each wide zone, counted in from its sideline.' }),
  homeLine: Type.Integer({ description: "The x of home's line of scrimmage. Home sets up on or behind it." }),
  awayLine: Type.Integer({ description: "The x of away's line of scrimmage. Away sets up on or behind it." }),
});
export type Pitch = Readonly<Static<typeof Pitch>>;

export function onPitch(pitch: Pitch, { x, y }: Square): boolean {
  return x >= 0 && x < pitch.length && y >= 0 && y < pitch.width;
}

export function squaresOf(pitch: Pitch): Square[] {
  const squares: Square[] = [];
  for (let x = 0; x < pitch.length; x++) for (let y = 0; y < pitch.width; y++) squares.push({ x, y });
  return squares;
}

/** A square's place in `squaresOf`. */
export function indexOf(pitch: Pitch, { x, y }: Square): number {
  return x * pitch.width + y;
}

const neighbourTables = new WeakMap<Pitch, readonly Square[][]>();

/** For each square, by its index, the squares of the pitch next to it. Searches ask so often that it is kept. */
export function neighbourTable(pitch: Pitch): readonly (readonly Square[])[] {
  let table = neighbourTables.get(pitch);
  if (!table) {
    table = squaresOf(pitch).map((each) => neighbours(each).filter((next) => onPitch(pitch, next)));
    neighbourTables.set(pitch, table);
  }
  return table;
}

export function neighboursOn(pitch: Pitch, square: Square): readonly Square[] {
  return neighbourTable(pitch)[indexOf(pitch, square)] ?? [];
}

/** The way along x that a side attacks. */
export function forward(side: Side): 1 | -1 {
  return side === 'home' ? 1 : -1;
}

export function lineOf(pitch: Pitch, side: Side): number {
  return side === 'home' ? pitch.homeLine : pitch.awayLine;
}

/** S7-1: where a side sets up. */
export function inOwnZone(pitch: Pitch, side: Side, square: Square): boolean {
  return onPitch(pitch, square) && (side === 'home' ? square.x <= pitch.homeLine : square.x >= pitch.awayLine);
}

/** The x so many squares behind a side's line. Going through `forward` would give -0, and squares of slow floats. */
export function behindLine(pitch: Pitch, side: Side, depth: number): number {
  return side === 'home' ? pitch.homeLine - depth : pitch.awayLine + depth;
}

export function middleOfZone(pitch: Pitch, side: Side): Square {
  return { x: behindLine(pitch, side, pitch.homeLine >> 1), y: pitch.width >> 1 };
}

/** The end zones run the whole width, so they are no part of a wide zone. */
export function wideZoneOf(pitch: Pitch, { x, y }: Square): 'top' | 'bottom' | null {
  if (x === 0 || x === pitch.length - 1) return null;
  if (y < pitch.wideZone) return 'top';
  return y >= pitch.width - pitch.wideZone ? 'bottom' : null;
}

/** SET-4 */
export function onLineOfScrimmage(pitch: Pitch, side: Side, square: Square): boolean {
  return square.x === lineOf(pitch, side) && wideZoneOf(pitch, square) === null;
}

/** The x of the end zone that a side attacks. */
export function endZoneOf(pitch: Pitch, side: Side): number {
  return side === 'home' ? pitch.length - 1 : 0;
}

/** Whether a square is in the end zone that a side attacks. */
export function inScoringZone(pitch: Pitch, side: Side, square: Square): boolean {
  return square.x === endZoneOf(pitch, side);
}
