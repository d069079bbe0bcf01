/** Where a player can get to. It is listed at most decisions of a match, so it works on bits. */

import { endZoneOf } from '../../pitch/pitch.js';
import { type Square, same } from '../../pitch/square.js';
import type { Game } from '../../referee/game.js';
import { canScore, hasBall, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';

/** TD-2: the column in which a carrier would score, and so go no further. */
export function scoringColumn({ state, rules }: Game, player: Player): number | undefined {
  return hasBall(state, player) && canScore(state, player) ? endZoneOf(rules.pitch, player.side) : undefined;
}

/**
 * The empty squares, as a number for each row with a bit for each column. Square (x,y) is bit x + 1 of row y + 1, which
 * leaves a closed border all round. A pitch may be up to 29 squares each way.
 */
export function emptyRows({ state, rules: { pitch } }: Game, rows = new Int32Array(pitch.width + 2)): Int32Array {
  const whole = (2 << pitch.length) - 2;
  for (let row = 1; row <= pitch.width; row++) rows[row] = whole;
  for (const { at } of state.home.players) if (at) rows[at.y + 1] = (rows[at.y + 1] ?? 0) & ~(2 << at.x);
  for (const { at } of state.away.players) if (at) rows[at.y + 1] = (rows[at.y + 1] ?? 0) & ~(2 << at.x);
  return rows;
}

export function isEmptyIn(rows: Int32Array, { x, y }: Square): boolean {
  return ((rows[y + 1] ?? 0) & (2 << x)) !== 0;
}

/** A row with each of its squares' neighbours in that row. */
function widened(row: number): number {
  return row | (row << 1) | (row >> 1);
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The rows of `reachable`, kept between calls. */
const empty = new Int32Array(32);
const reached = new Int32Array(32);

/** Every square within `limit` steps, row by row. Each step spreads from all the squares of a row at once. */
export function reachable(game: Game, player: Player, limit: number): Square[] {
  const { width } = game.rules.pitch;
  const { x, y } = squareOf(player);
  const lastColumn = scoringColumn(game, player);
  const onward = lastColumn === undefined ? -1 : ~(2 << lastColumn);
  emptyRows(game, empty);
  for (let row = 0; row <= width + 1; row++) reached[row] = 0;
  for (let steps = 1; steps <= limit; steps++) {
    const last = Math.min(y + 1 + steps, width);
    let above = 0;
    let here = 0;
    for (let row = Math.max(0, y - steps); row <= last; row++) {
      const below = ((reached[row + 1] ?? 0) & onward) | (row === y ? 2 << x : 0);
      reached[row] = widened(above | here | below) & (empty[row] ?? 0);
      above = here;
      here = below;
    }
  }
  return squaresIn(reached, width);
}

/** The same squares, by the number of steps that they take. */
export function nearestFirst(game: Game, player: Player, limit: number): Square[] {
  const found: Square[] = [];
  for (let steps = 1; steps <= limit; steps++)
    found.push(...reachable(game, player, steps).filter((square) => !found.some((near) => same(near, square))));
  return found;
}

function squaresIn(rows: Int32Array, width: number): Square[] {
  let count = 0;
  for (let y = 0; y < width; y++) count += countBits(rows[y + 1] ?? 0);
  const squares = new Array<Square>(count);
  for (let y = 0, index = 0; index < count; y++) {
    // The lowest bit first, until none is left.
    for (let bits = rows[y + 1] ?? 0; bits !== 0; bits &= bits - 1)
      squares[index++] = { x: 30 - Math.clz32(bits & -bits), y };
  }
  return squares;
}
