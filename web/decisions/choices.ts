/** Sorts a decision's options by their fields, and not by its kind, so that a kind from a later release works too. */
import type { Action, Option, Square, State } from '../common/api.js';
import { findPlayer, show } from '../common/words.js';

interface Fields {
  readonly player?: string;
  readonly target?: string;
  readonly secondTarget?: string;
  readonly to?: Square;
  readonly play?: string;
  readonly measure?: string;
  readonly spell?: string;
}

export function fieldsOf({ action }: Option): Fields {
  return action as Fields;
}

/** The play, measure or spell that an option spends. A stray click on the pitch must never do that. */
export function cardOf(option: Option): string | undefined {
  const { play, measure, spell } = fieldsOf(option);
  return play ?? measure ?? spell;
}

interface Choice {
  readonly at: Square;
  readonly option: Option;
  readonly action: Action;
}

export interface Choices {
  /** The players to choose between before their options are shown. */
  readonly players: readonly string[];
  readonly shown: readonly Option[];
  readonly cards: ReadonlyMap<string, Option[]>;
  /** The option whose squares are lit. */
  readonly aimed: Option | undefined;
  /** What a click on each square submits. */
  readonly squares: ReadonlyMap<string, Choice>;
}

export function sortOptions(options: readonly Option[], state: State, selected?: string, aimedId?: string): Choices {
  const cards = new Map<string, Option[]>();
  for (const option of options) {
    const card = cardOf(option);
    if (card) cards.set(card, [...(cards.get(card) ?? []), option]);
  }
  const plain = options.filter((option) => !cardOf(option));
  const personal = plain.filter((option) => fieldsOf(option).player);
  const named = [...new Set(personal.flatMap((option) => fieldsOf(option).player ?? []))];
  const twoSteps = named.length > 1 && (personal.length > named.length || personal.some(({ squares }) => squares));
  const shown = plain.filter((option) => !twoSteps || [undefined, selected].includes(fieldsOf(option).player));
  const aimed = options.find(({ id }) => id === aimedId) ?? shown.find(({ squares }) => squares);

  const squares = new Map<string, Choice>();
  for (const option of aimed && cardOf(aimed) ? [] : shown.toReversed()) {
    const { to, target, secondTarget, player } = fieldsOf(option);
    if (option.squares || secondTarget) continue;
    const at = to ?? findPlayer(state, target ?? (named.length > 1 && !twoSteps ? player : undefined))?.at;
    if (at) squares.set(show(at), { at, option, action: option.action });
  }
  for (const to of aimed?.squares ?? []) {
    if (aimed) squares.set(show(to), { at: to, option: aimed, action: { ...aimed.action, to } as Action });
  }
  return { players: twoSteps ? named : [], shown, cards, aimed, squares };
}
