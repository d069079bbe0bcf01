import type { Square } from '../pitch/square.js';
import type { Game, Rule } from '../referee/game.js';
import { can } from '../skills/skill-book.js';
import type { ActionOf } from '../state/actions.js';
import { playerOf } from '../state/board.js';
import type { Player } from '../state/state.js';
import type { Side } from '../state/words.js';
import type { PlayDefinition } from './vocabulary.js';

export const TIMINGS = [
  'pre-match',
  'any-time',
  'start-of-turn',
  'own-turn',
  'before-action',
  'after-action',
  'end-of-turn',
  'before-block',
  'before-pass',
  'after-block-dice',
  'failed-roll',
  'opponent-enters-zone',
  'opponent-attacks',
  'opponent-scores',
] as const;
export type Timing = (typeof TIMINGS)[number];

/** A point in play at which cards of one timing can be declared. */
export interface Moment {
  readonly when: Timing;
  /** The side's own player, and the other one involved, where the moment settles them. */
  readonly player?: Player;
  readonly target?: Player;
  /** Who else could be named as `target`, where the action that follows would name him anyway. */
  readonly targets?: readonly Player[];
  /** Set once a card has been declared at it. */
  outcome?: 'worked' | 'failed';
}

export type Declaration = ActionOf<'special-play' | 'desperate-measure'>;

/** The fields of a declaration that say what it is used on. */
export interface Aim {
  readonly player?: string;
  readonly target?: string;
  readonly to?: Square;
  readonly characteristic?: 'st' | 'ag';
  readonly skill?: string;
}

export interface Use {
  readonly aim: Aim;
  /** Every square that may replace the aim's `to`. Each call makes new ones. */
  readonly squares?: () => Square[];
  /** Accepted, but not offered: it does the same as one that is. */
  readonly unlisted?: boolean;
  /** What it comes to, where other aims come to the same. A declaration must leave no doubt about this. */
  readonly upshot?: string;
}

/** A Special Play or a Desperate Measure: a timing, a choice of targets, and what it does. */
export interface Card {
  readonly id: string;
  readonly name: string;
  readonly rule: string;
  readonly summary: string;
  readonly when: Timing;
  /** For a play: the race that it belongs to. */
  readonly race?: string;
  /** For a play that is written as JSON. */
  readonly definition?: PlayDefinition;
  /** How it could be used now. It must depend on public facts alone (DM-13). */
  uses(game: Game, side: Side, moment: Moment): Use[];
  /** What it does. One that only answers its moment needs none: the procedure that asked sees that it worked. */
  readonly take?: ((game: Game, side: Side, aim: Aim) => Rule) | ((game: Game, side: Side, aim: Aim) => void);
  fail?(game: Game, side: Side): void;
}

/** The one use of a card whose moment settles everything. */
export function asItStands(_game: Game, _side: Side, { player, target }: Moment): Use[] {
  return [{ aim: { ...(player && { player: player.id }), ...(target && { target: target.id }) } }];
}

/** The uses of a card that is declared just before a block or pass, whose target may be named now or then. */
export function withAnyTarget(aim: Aim, { targets = [] }: Moment): Use[] {
  return [{ aim }, ...targets.map(({ id }) => ({ aim: { ...aim, target: id }, unlisted: true }))];
}

/** A player whom a use has named. */
export function named(game: Game, id: string | undefined): Player {
  return playerOf(game.state, id ?? 'nobody');
}

/** SP-4 */
export function mayPerform(game: Game, player: Player): boolean {
  return !can(game, player, 'barsTeamRerolls');
}
