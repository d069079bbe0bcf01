/** Cards that are declared just before a block or a pass, and what they then hold the player to. */

import { same } from '../../pitch/square.js';
import type { Moment } from '../../plays/card.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Offer } from '../../referee/game.js';
import type { Action } from '../../state/actions.js';
import { canCatch, playerOf, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { passing } from '../ball/pass.js';
import { bandShift, rangeOf } from '../ball/reach.js';
import { blocking } from '../blocking/blocking.js';
import type { Activation, Manoeuvre } from './manoeuvre.js';

/** The moments of an activation's decision, given what he could do without any card. */
export function activationMoments(game: Game, { player }: Activation, offers: readonly Offer[]): Moment[] {
  const moments: Moment[] = [{ when: 'own-turn' }];
  const victims: Player[] = [];
  for (const { action } of offers)
    if (action.type === 'block' && !action.secondTarget) victims.push(playerOf(game.state, action.target));
  if (victims.length > 0) moments.push({ when: 'before-block', player, targets: victims });
  const receivers = offers.some(({ action }) => action.type === 'pass') ? receiversOf(game, player) : [];
  if (receivers.length > 0) moments.push({ when: 'before-pass', player, targets: receivers });
  return moments;
}

function receiversOf(game: Game, thrower: Player): Player[] {
  const shift = bandShift(game, thrower);
  return game.state[thrower.side].players.filter(
    (mate) => canCatch(mate) && rangeOf(game, thrower, squareOf(mate), shift),
  );
}

/** The one ordinary block or pass that is left to him, if a card has committed him to it. */
export function pledgedManoeuvre(game: Game, player: Player): Manoeuvre | undefined {
  const pledge = game.state.effects.find(
    (it) => it.player === player.id && (it.condition === 'blocks-next' || it.condition === 'passes-next'),
  );
  if (!pledge) return undefined;
  const common: Manoeuvre = pledge.condition === 'blocks-next' ? blocking : passing;
  const keepsPledge = (action: Action): boolean => {
    if (action.type !== 'pass') return !pledge.target || (action.type === 'block' && action.target === pledge.target);
    return receiversOf(game, player).some(({ id, at }) => same(at, action.to) && id === (pledge.target ?? id));
  };
  return {
    ...common,
    candidates: (...given) => common.candidates(...given).filter(({ squares }) => !squares),
    refuse: (_game, activation, action) =>
      common.refuse(game, activation, action) ??
      (keepsPledge(action)
        ? null
        : refusal(
            pledge.rule,
            `What was declared holds ${player.id} to ${pledge.target ?? 'a team-mate who is able to catch'}.`,
          )),
  };
}
