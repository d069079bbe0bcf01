/** Who may act, and how. */

import { adjacent } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Refusal } from '../../referee/game.js';
import { titleCase } from '../../referee/options.js';
import { can } from '../../skills/skill-book.js';
import { isStanding, opponentsOf, playerOf, teamOf } from '../../state/board.js';
import type { Condition } from '../../state/effect.js';
import type { Player } from '../../state/state.js';
import type { ActivationKind } from '../../state/words.js';
import { startEffect } from '../effects.js';

export function isFitToAct({ status }: Player): boolean {
  return status === 'standing' || status === 'prone';
}

/** DM-2, SP-30: he may act once more, if he is the next to do so. */
export function grantSecondAction(game: Game, { side, id: player }: Player, rule: string): void {
  startEffect(game, { condition: 'may-act-again', side, player, until: 'end-of-action', rule });
}

/** Why not. It is put into words only for a coach who tries, as every player is judged at every turn decision. */
type Fault = (player: Player) => Refusal;

const OFF_PITCH: Fault = ({ id }) => refusal('SET-6', `${id} is not on the pitch.`);
const STUNNED: Fault = ({ id }) =>
  refusal('S7-9', `${id} is stunned. He turns face up as his team's next turn starts.`);
const ACTED: Fault = ({ id }) => refusal('TURN-3', `${id} has had his action in this turn.`);
const PRONE: Fault = ({ id }) => refusal('ACT-2', `${id} is prone. To stand up and block takes a Blitz action.`);
const NOBODY_TO_BLOCK: Fault = ({ id }) =>
  refusal('ACT-2', `No standing opponent is next to ${id}. To move and block takes a Blitz action.`);

function onceATurn(as: Exclude<ActivationKind, 'move' | 'block'>, rule: string): { licence: Condition; fault: Fault } {
  const fault = (): Refusal => refusal(rule, `The team has had its one ${titleCase(as)} action of this turn.`);
  return { licence: `may-${as}`, fault };
}

const ONCE_A_TURN = {
  blitz: onceATurn('blitz', 'ACT-3'),
  pass: onceATurn('pass', 'ACT-4'),
  'hand-off': onceATurn('hand-off', 'ACT-5'),
  foul: onceATurn('foul', 'ACT-6'),
};

export function refuseActivation(game: Game, player: Player, as: ActivationKind): Refusal | null {
  const { declared } = teamOf(game.state, player.side);
  return (playerFault(game, player) ?? kindFault(game, player, as, declared.includes(as)))?.(player) ?? null;
}

export function playerFault({ state }: Game, player: Player): Fault | null {
  if (!player.at) return OFF_PITCH;
  if (player.status === 'stunned') return STUNNED;
  if (player.acted && !player.conditions.includes('may-act-again')) return ACTED;
  for (const { condition, rule, player: bound = player.id } of state.effects) {
    if (condition === 'acts-next' && bound !== player.id && isFitToAct(playerOf(state, bound)))
      return () => refusal(rule, `A play was declared for ${bound}, so he acts next, unless the turn ends.`);
  }
  return null;
}

/** `taken` is whether the team has declared that kind in this turn. */
export function kindFault(game: Game, player: Player, as: ActivationKind, taken: boolean): Fault | null {
  if (as === 'move') return null;
  if (as === 'block') return blockFault(game, player);
  if (!taken) return null;
  const { conditions } = teamOf(game.state, player.side);
  const { licence, fault } = ONCE_A_TURN[as];
  return conditions.includes(licence) || player.conditions.includes(licence) ? null : fault;
}

function blockFault(game: Game, player: Player): Fault | null {
  if (!isStanding(player) && !can(game, player, 'standsUpFree')) return PRONE;
  for (const opponent of opponentsOf(game.state, player))
    if (adjacent(opponent.at, player.at) && isStanding(opponent)) return null;
  return NOBODY_TO_BLOCK;
}
