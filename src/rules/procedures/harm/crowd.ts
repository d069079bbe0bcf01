import type { Square } from '../../pitch/square.js';
import type { Game, Rule } from '../../referee/game.js';
import { squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { Exit } from '../ball/loose-ball.js';
import { turnover } from '../turnover.js';
import { injure } from './injury.js';
import { dropBall } from './knock-down.js';

/** A player who has just left the pitch, and whom the crowd has yet to deal with. */
export interface Lost {
  readonly player: Player;
  /** Where the ball left with him, if he held it. */
  readonly ball?: Exit;
}

/** BLOCK-14, TO-9, TO-10 */
export function sendIntoCrowd(game: Game, player: Player, to: Square, from: Square = squareOf(player)): Lost {
  const heldBall = dropBall(game, player, from);
  game.emit({ type: 'pushed-into-crowd', player: player.id, from });
  if (!heldBall) return { player };
  turnover(game, player.side, 'TO-9');
  return { player, ball: { from, to } };
}

/** BLOCK-13: no armour roll, and no skill of the player who put him there. */
export function beatUp(game: Game, { player }: Lost, by?: Player): Rule {
  return injure(game, player, { cause: 'crowd', by: by?.side === player.side ? undefined : by });
}
