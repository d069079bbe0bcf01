/** Where a player can get to. */

import { endZoneOf, neighboursOn, onPitch } from '../../pitch/pitch.js';
import { adjacent, type Square, same, show } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Refusal } from '../../referee/game.js';
import { canScore, hasBall, playerAt, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';

/** MOVE-1 */
export function refusePath(
  game: Game,
  player: Player,
  path: readonly Square[],
  limit: number,
  rule: string,
): Refusal | null {
  let from = squareOf(player);
  for (const to of path) {
    if (!adjacent(from, to))
      return refusal('MOVE-1', `${show(to)} is not next to ${show(from)}. A path names every step.`);
    const fault = refuseSquare(game, player, to);
    if (fault) return fault;
    from = to;
  }
  if (path.length <= limit) return null;
  return refusal(rule, `The path has ${path.length} steps, and ${player.id} can take at most ${limit} more.`);
}

export function isOpenTo(game: Game, player: Player, to: Square): boolean {
  return onPitch(game.rules.pitch, to) && (playerAt(game.state, to) ?? player) === player;
}

export function refuseSquare(game: Game, player: Player, to: Square): Refusal | null {
  if (isOpenTo(game, player, to)) return null;
  const occupant = playerAt(game.state, to);
  return refusal('MOVE-1', occupant ? `${occupant.id} is in ${show(to)}.` : `${show(to)} is off the pitch.`);
}

/** TD-2: the column in which a carrier would score, and so go no further. */
export function scoringColumn({ state, rules }: Game, player: Player): number | undefined {
  return hasBall(state, player) && canScore(state, player) ? endZoneOf(rules.pitch, player.side) : undefined;
}

/**
 * The empty squares, as a number for each row with a bit for each column. Square (x,y) is bit x + 1 of row y + 1, which
 * leaves a closed border all round.
 */
export function emptyRows({ state, rules: { pitch } }: Game): number[] {
  const rows = [0];
  for (let y = 0; y < pitch.width; y++) rows.push((2 << pitch.length) - 2);
  rows.push(0);
  for (const { at } of state.home.players) if (at) rows[at.y + 1] = (rows[at.y + 1] ?? 0) & ~(2 << at.x);
  for (const { at } of state.away.players) if (at) rows[at.y + 1] = (rows[at.y + 1] ?? 0) & ~(2 << at.x);
  return rows;
}

/** Every square within `limit` steps, nearest first, and then in the order of `DIRECTIONS`. */
export function reachable(game: Game, player: Player, limit: number): Square[] {
  const unreached = emptyRows(game);
  const lastColumn = scoringColumn(game, player);
  const found: Square[] = [];
  if (limit > 0) reachOut(squareOf(player), unreached, found);
  for (let steps = 1, next = 0; steps < limit; steps++) {
    for (const end = found.length; next < end; next++) {
      const from = found[next];
      if (from && from.x !== lastColumn) reachOut(from, unreached, found);
    }
  }
  return found;
}

function reachOut(from: Square, unreached: number[], found: Square[]): void {
  const around = 0b111 << from.x;
  for (let y = from.y - 1; y <= from.y + 1; y++) {
    const row = unreached[y + 1] ?? 0;
    if ((row & around) === 0) continue;
    unreached[y + 1] = row & ~around;
    for (let x = from.x - 1; x <= from.x + 1; x++) if (row & (1 << (x + 1))) found.push({ x, y });
  }
}

/** Says which squares he may step to from a square. */
export function waysOf(game: Game, player: Player): (from: Square) => readonly Square[] {
  const rows = emptyRows(game);
  const last = scoringColumn(game, player);
  return (from) =>
    from.x === last && !same(from, player.at)
      ? []
      : neighboursOn(game.rules.pitch, from).filter(({ x, y }) => (rows[y + 1] ?? 0) & (2 << x));
}
