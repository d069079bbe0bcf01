/** Where a player can get to. It is listed at most decisions of a match, so it works on bits. */

import { endZoneOf } from '../../pitch/pitch.js';
import type { Square } from '../../pitch/square.js';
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
export function emptyRows({ state, rules: { pitch } }: Game): number[] {
  const rows = new Array<number>(pitch.width + 2);
  for (let row = 0; row < rows.length; row++) rows[row] = row > 0 && row <= pitch.width ? (2 << pitch.length) - 2 : 0;
  for (const { at } of state.home.players) if (at) rows[at.y + 1] = (rows[at.y + 1] ?? 0) & ~(2 << at.x);
  for (const { at } of state.away.players) if (at) rows[at.y + 1] = (rows[at.y + 1] ?? 0) & ~(2 << at.x);
  return rows;
}

export function isEmptyIn(rows: readonly number[], { x, y }: Square): boolean {
  return ((rows[y + 1] ?? 0) & (2 << x)) !== 0;
}

/** The queue of `reachable`, kept between calls. A square is its row of `emptyRows` times 32, plus its bit. */
const queue = new Int32Array(32 * 32);

/** From a square in the queue to each of the nine round it, row by row. */
const OFFSETS = Int32Array.of(-33, -32, -31, -1, 0, 1, 31, 32, 33);

/** Takes three neighbouring bits out of a row. */
function take(rows: number[], row: number, shift: number): number {
  const bits = rows[row] ?? 0;
  rows[row] = bits & ~(0b111 << shift);
  return (bits >> shift) & 0b111;
}

/** Every square within `limit` steps, nearest first, and then in the order of `DIRECTIONS`. */
export function reachable(game: Game, player: Player, limit: number): Square[] {
  const unreached = emptyRows(game);
  const lastBit = (scoringColumn(game, player) ?? -1) + 1;
  const { x, y } = squareOf(player);
  queue[0] = (y + 1) * 32 + x + 1;
  let queued = 1;
  for (let steps = 0, next = 0; steps < limit && next < queued; steps++) {
    for (const end = queued; next < end; next++) {
      const from = queue[next] ?? 0;
      if (next > 0 && (from & 31) === lastBit) continue;
      const row = from >> 5;
      const shift = (from & 31) - 1;
      const around =
        take(unreached, row - 1, shift) | (take(unreached, row, shift) << 3) | (take(unreached, row + 1, shift) << 6);
      // The lowest bit first, until none is left.
      for (let bits = around; bits !== 0; bits &= bits - 1)
        queue[queued++] = from + (OFFSETS[31 - Math.clz32(bits & -bits)] ?? 0);
    }
  }
  const squares = new Array<Square>(queued - 1);
  for (let index = 1; index < queued; index++) {
    const found = queue[index] ?? 0;
    squares[index - 1] = { x: (found & 31) - 1, y: (found >> 5) - 1 };
  }
  return squares;
}
