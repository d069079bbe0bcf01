import type { Square } from '../pitch/square.js';
import type { Moment } from '../plays/card.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import type { Action } from '../state/actions.js';
import type { Event } from '../state/events.js';
import type { State } from '../state/state.js';
import type { DecisionKind, Price, Side } from '../state/words.js';
import type { Roll } from './dice.js';
import type { WantedDice } from './options.js';

/** What a rule works with. It reads the state, and changes it only by emitting events. */
export interface Game {
  readonly state: State;
  readonly rules: Ruleset;
  /** False in an adjudication, where nothing is secret and so no pause is needed to hide it. */
  readonly keepsSecrets: boolean;
  emit(event: Event): void;
  /** The dice, if the driver need not be waited for. A yield passes through every rule that is under way. */
  diceAtHand?(call: DiceCall): number[] | undefined;
}

/** A stretch of the rulebook. It yields whenever it needs dice or an answer, and a driver supplies both. */
export interface Rule<T = void> {
  next(input?: number[] | Action): IteratorResult<DiceCall | Question, T>;
  [Symbol.iterator](): Rule<T>;
}

export interface DiceCall {
  readonly for: string;
  readonly count: number;
  readonly sides: number;
  /** The skill or spell that the roll is made for. */
  readonly source?: string;
  /** Set where nobody but one side may learn the die. It must not come from the stream of public dice. */
  readonly secret?: true;
  /** All that is known of a public roll before it is made. */
  readonly roll?: Roll;
}

export interface Refusal {
  readonly rule: string;
  readonly detail: string;
}

export interface Offer<A extends Action = Action> {
  readonly action: A;
  /** Where the action's `to` is only a sample: every square that may replace it. Each call makes new ones. */
  readonly squares?: () => Square[];
  /** An id and a label, where the action is too long to stand for them. */
  readonly name?: { readonly id: string; readonly label: string };
  /** For a play or a measure: what it is, and on what terms. */
  readonly card?: { readonly name: string; readonly summary: string; readonly price?: Price; readonly needed?: number };
}

export interface Question<A extends Action = Action> {
  readonly side: Side;
  readonly kind: DecisionKind;
  readonly rule: string;
  readonly prompt: string;
  readonly about?: string;
  /** Where the offers are only samples: what else is accepted. */
  readonly accepts?: string;
  readonly dice?: WantedDice;
  /** What a standing answer could be set for, to be spared this question. */
  readonly topics?: readonly string[];
  /** The moments at which the side may declare a card instead of answering. */
  readonly moments?: readonly Moment[];
  /** Never empty, and each one passes `refuse`. */
  readonly offers: readonly Offer<A>[];
  readonly default: A;
  /** Judges an action, and changes nothing. */
  refuse(action: Action): Refusal | null;
  /** The form of an accepted action that is played and logged. */
  resolve?(action: Action): A;
}
