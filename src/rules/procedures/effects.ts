import type { Game } from '../referee/game.js';
import { type Duration, type Effect, sameEffect } from '../state/effect.js';

export function startEffect(game: Game, effect: Effect): void {
  if (!game.state.effects.some((each) => sameEffect(each, effect))) game.emit({ type: 'effect-started', effect });
}

export function endEffects(game: Game, which: (effect: Effect) => boolean): void {
  for (const effect of game.state.effects) if (which(effect)) game.emit({ type: 'effect-ended', effect });
}

export function expire(game: Game, ...durations: Duration[]): void {
  endEffects(game, (effect) => durations.includes(effect.until));
}
