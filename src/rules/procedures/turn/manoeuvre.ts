import { adjacent } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Offer, Refusal, Rule } from '../../referee/game.js';
import { titleCase } from '../../referee/options.js';
import type { Action } from '../../state/actions.js';
import { findPlayer, opponentsOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { ActivationKind } from '../../state/words.js';

/** A player on the move. It lasts for one step of the match, so it need not be in the state. */
export interface Run {
  readonly player: Player;
  /** The rule of a move that is not his action. It costs nothing, has no team re-roll, and a fall is no turnover. */
  readonly free?: string;
  /** An opponent who has his hands full, and so uses no skill against this move. */
  readonly busy?: Player;
  squaresMoved: number;
  /** The rule that keeps him from moving any further. */
  halted?: string;
  over: boolean;
}

export interface Activation extends Run {
  as: ActivationKind;
  blocked: boolean;
}

/** One thing that a player can do within his action. */
export interface Manoeuvre<A extends Action = Action> {
  readonly type: A['type'];
  /** The declared actions that allow it. */
  readonly actions: readonly ActivationKind[];
  /** What might be legal. Only what `refuse` accepts is offered. */
  candidates(game: Game, activation: Activation): Offer<A>[];
  refuse(game: Game, activation: Activation, action: A): Refusal | null;
  resolve?(game: Game, activation: Activation, action: A): A;
  perform(game: Game, activation: Activation, action: A): Rule;
}

export function allows({ actions }: Manoeuvre, as: ActivationKind): boolean {
  return actions.some((each) => each === as);
}

export function wrongAction({ player, as }: Activation, manoeuvre: Manoeuvre, rule: string): Refusal | null {
  if (allows(manoeuvre, as)) return null;
  const needed = manoeuvre.actions.map(titleCase).join(' or ');
  return refusal(
    rule,
    `${player.id} declared a ${titleCase(as)} action. To ${manoeuvre.type} takes a ${needed} action.`,
  );
}

export function adjacentOpponents(game: Game, player: Player): Player[] {
  return opponentsOf(game.state, player).filter((opponent) => adjacent(opponent.at, player.at));
}

/** Refuses a target who is not a neighbour of the right team. */
export function refuseTarget(
  game: Game,
  player: Player,
  id: string,
  kind: 'opponent' | 'team-mate',
  rule: string,
): Refusal | null {
  const target = findPlayer(game.state, id);
  if (!target) return refusal(rule, `There is no ${id} in this match.`);
  if ((target.side === player.side) !== (kind === 'team-mate'))
    return refusal(rule, `${id} is no ${kind} of ${player.id}.`);
  return adjacent(player.at, target.at) ? null : refusal(rule, `${id} is not next to ${player.id}.`);
}
