import type { Square } from '../../pitch/square.js';
import type { Game, Rule } from '../../referee/game.js';
import { hasBall, isStanding, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { settleBall } from '../ball/loose-ball.js';
import { endEffects } from '../effects.js';
import { turnover } from '../turnover.js';
import { type ArmourRoll, type Blow, rollArmour } from './armour.js';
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
  // A stunned player who is flattened again does not turn face up.
  if (isStanding(player)) game.emit({ type: 'knocked-down', player: player.id, cause });
  goneDown(game, player);
  if (turnoverRule === undefined) turnover(game, player.side, 'TO-1');
  else if (turnoverRule !== null && heldBall) turnover(game, player.side, turnoverRule);
}

/** GEN-7, TO-9, TO-10: no armour roll, and a turnover only if he held the ball. */
export function placeProne(game: Game, player: Player): void {
  if (dropBall(game, player)) turnover(game, player.side, 'TO-9');
  game.emit({ type: 'placed-prone', player: player.id });
  goneDown(game, player);
}

function goneDown(game: Game, { id }: Player): void {
  endEffects(game, ({ player, until }) => player === id && until === 'going-down');
}

/** INJ-1, INJ-2. Returns the armour dice. */
export function* hurt(game: Game, player: Player, blow: Blow): Rule<number[]> {
  const { dice, broken, spent }: ArmourRoll = blow.skips
    ? { dice: [], broken: blow.skips === 'armour' }
    : yield* rollArmour(game, player, blow);
  if (broken) yield* injure(game, player, blow, spent);
  return dice;
}

/** INJ-11. Returns whether he had it. */
export function dropBall(game: Game, player: Player, from?: Square): boolean {
  if (!hasBall(game.state, player)) return false;
  game.emit({ type: 'ball-loosed', from: from ?? squareOf(player) });
  return true;
}
