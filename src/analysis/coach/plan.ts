import type { Action } from '../../rules/state/actions.js';
import type { Player } from '../../rules/state/state.js';
import type { ActivationKind } from '../../rules/state/words.js';
import { pathOf, type Route } from './reach.js';

/** Something that a player could do with his action. It is worked out afresh at each decision, and never kept. */
export interface Plan {
  readonly player: Player;
  readonly as: ActivationKind;
  /** The points that it is expected to gain, its risks counted. */
  readonly gain: number;
  /** The chance that it causes no turnover. */
  readonly chance: number;
  /** What to send next, once he is activated. */
  readonly next: Action;
  /** Set where only one player of the team can carry it out. */
  readonly claims?: 'blitz' | 'ball';
  /** The team-mate who is to get the ball, and so must wait for it. */
  readonly receiver?: Player;
}

/** The move along a route or, if he is at its end already, what he went there to do. */
export function goThen(route: Route, arrived: Action = { type: 'end-activation' }): Action {
  return route.before ? { type: 'move', path: pathOf(route) } : arrived;
}
