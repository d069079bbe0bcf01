import type { Moment } from '../../plays/card.js';
import { mayDeclare } from '../../plays/declarations.js';
import { askInWindow, windowsWaived } from '../../plays/window.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Offer, Refusal, Rule } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import type { Side, Spell } from '../../state/words.js';
import { expire } from '../effects.js';
import { checkTouchdown } from '../touchdown.js';
import { fireball } from './fireball.js';
import { lightningBolt } from './lightning-bolt.js';
import type { Cast, SpellRules } from './spell.js';
import { zap } from './zap.js';

const SPELLS: Record<Spell, SpellRules> = { fireball, 'lightning-bolt': lightningBolt, zap };

export function spellOffers(game: Game, side: Side): Offer<Cast>[] {
  return game.state[side].wizard ? Object.values(SPELLS).flatMap((spell) => spell.offers(game, side)) : [];
}

export function refuseCast(game: Game, side: Side, action: Cast): Refusal | null {
  if (!game.state[side].wizard)
    return refusal(cite(game, 'WIZ-1'), 'The team has no wizard with a spell left to cast.');
  const { accepts, rule, aim } = SPELLS[action.spell];
  return accepts(game, action) ? null : refusal(rule, aim);
}

export function* cast(game: Game, side: Side, action: Cast): Rule {
  const { spell, target, to } = action;
  game.emit({ type: 'spell-cast', side, spell, ...(target && { target }), ...(to && { to }) });
  yield* SPELLS[spell].take(game, action);
  yield* checkTouchdown(game);
}

/** WIZ-2: just after his team's turn, even one that ended in a turnover, but not after a touchdown. */
export function* offerSpellAfterTurn(game: Game, side: Side): Rule {
  // DM-12: a side that may be holding a scroll is asked too, as it could reveal that and cast.
  const moments: Moment[] = [{ when: 'any-time' }];
  while (
    !game.state.scored &&
    !windowsWaived(game, side) &&
    (game.state[side].wizard || mayDeclare(game, side, moments))
  ) {
    const answer = yield* askInWindow(game, {
      side,
      rule: 'WIZ-2',
      prompt: 'Your turn is over. Cast a spell now?',
      moments,
      offers: spellOffers(game, side),
      refuse: (action) => (action.type === 'cast' ? refuseCast(game, side, action) : undefined),
    });
    if (answer.type === 'cast') yield* cast(game, side, answer);
    if (answer.type === 'decline') break;
  }
  // The turn is over already, so a waiver for the rest of it has run out.
  expire(game, 'end-of-turn');
}
