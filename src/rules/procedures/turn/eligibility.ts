/** Who may act, and how. */

import { refusal } from '../../referee/ask.js';
import type { Game, Refusal } from '../../referee/game.js';
import { titleCase } from '../../referee/options.js';
import { can } from '../../skills/skill-book.js';
import { isStanding, playerOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { ActivationKind } from '../../state/words.js';
import { startEffect } from '../effects.js';
import { adjacentOpponents } from './manoeuvre.js';

const ONCE_A_TURN = { blitz: 'ACT-3', pass: 'ACT-4', 'hand-off': 'ACT-5', foul: 'ACT-6' } as const;

export function isFitToAct({ status }: Player): boolean {
  return status === 'standing' || status === 'prone';
}

/** DM-2, SP-30: he may act once more, if he is the next to do so. */
export function grantSecondAction(game: Game, { side, id: player }: Player, rule: string): void {
  startEffect(game, { condition: 'may-act-again', side, player, until: 'end-of-action', rule });
}

export function refuseActivation(game: Game, player: Player, as: ActivationKind): Refusal | null {
  return refusePlayer(game, player) ?? refuseKind(game, player, as);
}

export function refusePlayer({ state }: Game, { id, at, status, acted, conditions }: Player): Refusal | null {
  if (!at) return refusal('SET-6', `${id} is not on the pitch.`);
  if (status === 'stunned')
    return refusal('S7-9', `${id} is stunned. He turns face up as his team's next turn starts.`);
  if (acted && !conditions.includes('may-act-again'))
    return refusal('TURN-3', `${id} has had his action in this turn.`);
  const bound = state.effects.find(
    ({ condition, player = id }) => condition === 'acts-next' && player !== id && isFitToAct(playerOf(state, player)),
  );
  return bound
    ? refusal(bound.rule, `A play was declared for ${bound.player}, so he acts next, unless the turn ends.`)
    : null;
}

export function refuseKind(game: Game, player: Player, as: ActivationKind): Refusal | null {
  if (as === 'move') return null;
  if (as === 'block') return refuseBlockAction(game, player);
  const { declared, conditions } = game.state[player.side];
  if (!declared.includes(as) || conditions.includes(`may-${as}`) || player.conditions.includes(`may-${as}`))
    return null;
  return refusal(ONCE_A_TURN[as], `The team has had its one ${titleCase(as)} action of this turn.`);
}

function refuseBlockAction(game: Game, player: Player): Refusal | null {
  if (!isStanding(player) && !can(game, player, 'standsUpFree')) {
    return refusal('ACT-2', `${player.id} is prone. To stand up and block takes a Blitz action.`);
  }
  if (adjacentOpponents(game, player).some(isStanding)) return null;
  return refusal('ACT-2', `No standing opponent is next to ${player.id}. To move and block takes a Blitz action.`);
}
