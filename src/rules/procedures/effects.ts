import type { Game } from '../referee/game.js';
import type { Duration, Effect, NewEffect } from '../state/effect.js';
import type { Side } from '../state/words.js';

const SAME_BY = ['condition', 'side', 'player', 'rule', 'until', 'grant'] as const;

/** Each of these also ends all that come before it. */
const NESTED: readonly Duration[] = [
  'end-of-block',
  'end-of-action',
  'end-of-turn',
  'end-of-own-next-turn',
  'end-of-opponents-next-turn',
  'going-down',
  'end-of-drive',
];

/** Boosts add up. Anything else that already holds is left as it is. */
export function startEffect(game: Game, effect: NewEffect): void {
  const { effects } = game.state;
  const holds = (each: Effect): boolean => SAME_BY.every((field) => each[field] === effect[field]);
  if (!effect.boost && effects.some(holds)) return;
  game.emit({ type: 'effect-started', effect: { id: (effects.at(-1)?.id ?? 0) + 1, ...effect } });
}

export function endEffects(game: Game, which: (effect: Effect) => boolean): void {
  for (const effect of game.state.effects) if (which(effect)) game.emit({ type: 'effect-ended', effect });
}

export function expire(game: Game, moment: Duration): void {
  if (game.state.effects.length === 0) return;
  const depth = NESTED.indexOf(moment);
  endEffects(game, ({ until }) => until === moment || (NESTED.includes(until) && NESTED.indexOf(until) < depth));
}

/** As a side's turn starts, whatever lasts until the end of that turn comes due. */
export function countDown(game: Game, side: Side): void {
  for (const effect of game.state.effects) {
    const own = effect.side === side;
    // The opponents had no turn in between, so a play has nothing left to wait for. A score on hold does (SP-14).
    const lapsed = own
      ? effect.until === 'end-of-opponents-next-turn'
      : effect.until === 'end-of-own-next-turn' && effect.rule.startsWith('SP-');
    const due = effect.until === (own ? 'end-of-own-next-turn' : 'end-of-opponents-next-turn');
    if (lapsed) game.emit({ type: 'effect-ended', effect });
    if (due) game.emit({ type: 'effect-shortened', effect: { ...effect, until: 'end-of-turn' } });
  }
}
