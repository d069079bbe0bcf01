/** Where a player can get to. */

import { indexOf, inScoringZone, neighboursOn, onPitch } from '../../pitch/pitch.js';
import { adjacent, type Square, same, show } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Refusal } from '../../referee/game.js';
import { canScore, everyone, hasBall, playerAt, squareOf } from '../../state/board.js';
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

export function refuseSquare(game: Game, player: Player, to: Square): Refusal | null {
  if (!onPitch(game.rules.pitch, to)) return refusal('MOVE-1', `${show(to)} is off the pitch.`);
  const occupant = playerAt(game.state, to);
  return occupant && occupant !== player ? refusal('MOVE-1', `${occupant.id} is in ${show(to)}.`) : null;
}

/** Says which squares he may step to from a square. */
export function waysOf(game: Game, player: Player): (from: Square) => readonly Square[] {
  const { pitch } = game.rules;
  const taken = new Uint8Array(pitch.length * pitch.width);
  for (const { at } of everyone(game.state)) if (at) taken[indexOf(pitch, at)] = 1;
  const scoring = hasBall(game.state, player) && canScore(game.state, player);
  return (from) => {
    // TD-2: a carrier who reaches the end zone goes no further.
    if (scoring && inScoringZone(pitch, player.side, from) && !same(from, player.at)) return [];
    return neighboursOn(pitch, from).filter((to) => !taken[indexOf(pitch, to)]);
  };
}

/** Every square within `limit` steps, nearest first. */
export function reachable(game: Game, player: Player, limit: number): Square[] {
  const { pitch } = game.rules;
  const waysFrom = waysOf(game, player);
  const steps = new Uint8Array(pitch.length * pitch.width);
  const found = [squareOf(player)];
  for (const from of found) {
    const taken = steps[indexOf(pitch, from)] ?? 0;
    if (taken >= limit) break;
    for (const to of waysFrom(from)) {
      if (steps[indexOf(pitch, to)]) continue;
      steps[indexOf(pitch, to)] = taken + 1;
      found.push(to);
    }
  }
  return found.slice(1);
}
