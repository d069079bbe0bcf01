/** Which steps a player may take. */

import { onPitch } from '../../pitch/pitch.js';
import { adjacent, type Square, show } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Refusal } from '../../referee/game.js';
import { playerAt, squareOf } from '../../state/board.js';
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
