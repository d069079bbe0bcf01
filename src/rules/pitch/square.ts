import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../../shapes/define.js';

const Coordinate = (description: string) => Type.Integer({ minimum: -99, maximum: 99, description });

export const Square = Shape('Square', 'A square. Ends never change.', {
  x: Coordinate('Along the pitch, from the home end zone (0) to the away end zone.'),
  y: Coordinate('Across the pitch, from 0.'),
});
export type Square = Readonly<Static<typeof Square>>;

/** GEN-5: the eight directions, in the order of the D8's faces. */
export const DIRECTIONS: readonly Square[] = [
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: -1, y: 1 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
];

export function copySquare({ x, y }: Square): Square {
  return { x, y };
}

export function same(a: Square | null, b: Square | null): boolean {
  return a !== null && b !== null && a.x === b.x && a.y === b.y;
}

/** The number of steps between two squares. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** GEN-2. Nobody off the pitch is adjacent to anything. */
export function adjacent(a: Square | null, b: Square | null): boolean {
  if (a === null || b === null) return false;
  // One comparison that is nearly always false is quicker than two that the processor cannot guess.
  const squared = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
  return squared <= 2 && squared > 0;
}

export function toward(from: Square, direction: Square, squares = 1): Square {
  return { x: from.x + direction.x * squares, y: from.y + direction.y * squares };
}

export function directionOf(from: Square, to: Square): Square {
  return { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
}

export function neighbours(square: Square): Square[] {
  return DIRECTIONS.map((direction) => toward(square, direction));
}

/** BLOCK-8: straight back first, then the square on either side of it. */
export function pushSquares(from: Square, direction: Square): Square[] {
  const { x, y } = direction;
  if (x === 0 && y === 0) return neighbours(from);
  const squares = [toward(from, direction)];
  for (const flank of DIRECTIONS)
    if (Math.abs(flank.x - x) + Math.abs(flank.y - y) === 1) squares.push(toward(from, flank));
  return squares;
}

export function show(square: Square): string {
  return `(${square.x},${square.y})`;
}

/** Every other square within so many steps, the furthest first. */
export function squaresAround(centre: Square, steps: number): Square[] {
  const squares: Square[] = [];
  for (let ring = steps; ring > 0; ring--) {
    for (let x = -ring; x <= ring; x++) {
      const stride = Math.abs(x) === ring ? 1 : 2 * ring;
      for (let y = -ring; y <= ring; y += stride) squares.push({ x: centre.x + x, y: centre.y + y });
    }
  }
  return squares;
}
