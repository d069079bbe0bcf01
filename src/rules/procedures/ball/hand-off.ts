import { adjacent } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { ActionOf } from '../../state/actions.js';
import { canCatch, hasBall, playerOf, squareOf } from '../../state/board.js';
import { type Manoeuvre, refuseTarget, wrongAction } from '../turn/manoeuvre.js';
import { land } from './loose-ball.js';
import { checkPossession } from './pass.js';

/** HAND-1, HAND-2 */
export const handingOff: Manoeuvre<ActionOf<'hand-off'>> = {
  type: 'hand-off',
  actions: ['hand-off'],
  candidates: (game, { player }) =>
    game.state[player.side].players
      .filter((mate) => adjacent(mate.at, player.at))
      .map(({ id }) => ({ action: { type: 'hand-off', target: id } })),
  refuse(game, activation, { target }) {
    const { player } = activation;
    const fault =
      wrongAction(activation, handingOff, 'ACT-5') ?? refuseTarget(game, player, target, 'team-mate', 'HAND-1');
    if (fault) return fault;
    if (!hasBall(game.state, player)) return refusal('ACT-5', `${player.id} does not have the ball.`);
    return canCatch(playerOf(game.state, target))
      ? null
      : refusal('HAND-1', `${target} is in no state to catch the ball.`);
  },
  *perform(game, activation, { target }) {
    activation.over = true;
    yield* land(game, squareOf(playerOf(game.state, target)), 'hand-off', { value: +1, because: 'a hand-off' });
    yield* checkPossession(game, activation.player);
  },
};
