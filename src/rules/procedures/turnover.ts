import type { Game } from '../referee/game.js';
import { isTurnOf } from '../state/board.js';
import type { Side } from '../state/words.js';

/**
 * Marks a turnover, if it is that side's turn. The rule in hand goes on, so that injuries are rolled and the ball
 * settles (TO-12); nothing but the end of the turn takes the mark away.
 */
export function turnover(game: Game, side: Side, rule: string): void {
  if (isTurnOf(game.state, side) && !game.state.turnover) game.emit({ type: 'turnover', side, rule });
}
