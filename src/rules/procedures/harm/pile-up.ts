import type { Game, Rule } from '../../referee/game.js';
import type { Player } from '../../state/state.js';
import { settleBall, throwIn } from '../ball/loose-ball.js';
import type { Blow } from './armour.js';
import { beatUp, type Lost } from './crowd.js';
import { fell, hurt } from './knock-down.js';

/** Several players go down at once: all fall, then each is hurt in turn, and the ball moves last (BLOCK-17, WIZ-6). */
export function* pileUp(
  game: Game,
  falls: readonly [Player, Blow][],
  lost: readonly Lost[] = [],
  pusher?: Player,
): Rule {
  for (const [player, blow] of falls) fell(game, player, blow);
  for (const each of lost) yield* beatUp(game, each, pusher);
  for (const [player, blow] of falls) yield* hurt(game, player, blow);
  for (const { ball } of lost) yield* throwIn(game, ball);
  yield* settleBall(game);
}
