import type { Game } from '../../referee/game.js';
import { skillsOf } from '../../skills/skill-book.js';
import { isRooted } from '../../state/board.js';
import type { Player } from '../../state/state.js';

export const RUSHES = 2;

/** The MA that the acting player has left. Below zero, it counts the rushes he has made. */
export function movementLeft(game: Game, player: Player): number {
  return player.ma - (game.state.activation?.movementUsed ?? 0);
}

/** MOVE-8: the squares that he has left, rushes included. */
export function squaresLeft(game: Game, player: Player): number {
  if (isRooted(player)) return 0;
  let squares = movementLeft(game, player) + RUSHES;
  for (const skill of skillsOf(game, player).extraRushes) squares += skill.extraRushes;
  return squares;
}
