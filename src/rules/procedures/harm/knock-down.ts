import type { Game, Rule } from '../../referee/game.js';
import { hasBall, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { settleBall } from '../ball/loose-ball.js';
import { turnover } from '../turnover.js';
import { type Blow, rollArmour } from './armour.js';
import { injure } from './injury.js';

/** GEN-7, from start to finish: down, armour, injury, and the ball's bounce. */
export function* knockDown(game: Game, player: Player, blow: Blow): Rule {
  fell(game, player, blow);
  yield* hurt(game, player, blow);
  yield* settleBall(game);
}

/** Puts a player on the ground. Where several go down at once, all are felled before any is hurt. */
export function fell(game: Game, player: Player, { cause, turnoverRule }: Blow): void {
  const heldBall = dropBall(game, player);
  game.emit({ type: 'knocked-down', player: player.id, cause });
  if (turnoverRule === undefined) turnover(game, player.side, 'TO-1');
  else if (turnoverRule !== null && heldBall) turnover(game, player.side, turnoverRule);
}

/** INJ-1, INJ-2. Returns the armour dice. */
export function* hurt(game: Game, player: Player, blow: Blow): Rule<number[]> {
  const { dice, broken, spent } = yield* rollArmour(game, player, blow);
  if (broken) yield* injure(game, player, blow, spent);
  return dice;
}

/** INJ-11. Returns whether he had it. */
export function dropBall(game: Game, player: Player): boolean {
  if (!hasBall(game.state, player)) return false;
  game.emit({ type: 'ball-loosed', from: squareOf(player) });
  return true;
}
