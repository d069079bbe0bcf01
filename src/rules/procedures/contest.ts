import { type Roll, rollTotal } from '../referee/dice.js';
import type { Game, Rule } from '../referee/game.js';
import { other, type Side } from '../state/words.js';

type Asset = 'fanFactor' | 'cheerleaders' | 'assistantCoaches' | 'rerolls';

/** Both coaches roll, and each adds what his team has. */
export interface Contest extends Pick<Roll, 'for' | 'rule' | 'count' | 'sides'> {
  readonly adds: Partial<Record<Asset, string>>;
}

/** Returns the higher side, or null for a tie. */
export function* contest(game: Game, first: Side, terms: Contest): Rule<Side | null> {
  const lead = (yield* rollFor(game, first, terms)) - (yield* rollFor(game, other(first), terms));
  return lead === 0 ? null : lead > 0 ? first : other(first);
}

export function* contestWithoutTies(game: Game, first: Side, terms: Contest): Rule<Side> {
  for (;;) {
    const winner = yield* contest(game, first, terms);
    if (winner) return winner;
  }
}

function rollFor(game: Game, side: Side, terms: Contest): Rule<number> {
  const modifiers = (Object.entries(terms.adds) as [Asset, string][])
    .map(([asset, because]) => ({ rule: terms.rule, value: game.state[side][asset], because }))
    .filter(({ value }) => value !== 0);
  return rollTotal(game, { for: terms.for, rule: terms.rule, count: terms.count, sides: terms.sides, side, modifiers });
}
