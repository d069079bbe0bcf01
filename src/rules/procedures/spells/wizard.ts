import { ask, DECLINE, notAnAnswer, refusal } from '../../referee/ask.js';
import type { Game, Offer, Question, Refusal, Rule } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import type { Side, Spell } from '../../state/words.js';
import { startEffect } from '../effects.js';
import { checkTouchdown } from '../touchdown.js';
import { fireball } from './fireball.js';
import { lightningBolt } from './lightning-bolt.js';
import type { Cast, SpellRules } from './spell.js';
import { zap } from './zap.js';

const SPELLS: Record<Spell, SpellRules> = { fireball, 'lightning-bolt': lightningBolt, zap };

const WAIVERS = { drive: 'end-of-drive', match: 'end-of-match' } as const;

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
  checkTouchdown(game);
}

/** WIZ-2: just after his team's turn, even one that ended in a turnover, but not after a touchdown. */
export function* offerSpellAfterTurn(game: Game, side: Side): Rule {
  const { wizard, conditions } = game.state[side];
  if (!wizard || game.state.scored || conditions.includes('windows-waived')) return;
  const waivers = (['drive', 'match'] as const).map((until) => ({ action: { type: 'decline', until } as const }));
  const question: Question = {
    side,
    kind: 'window',
    rule: 'WIZ-2',
    prompt: 'Your turn is over. Does your wizard cast his spell now?',
    offers: [...spellOffers(game, side), { action: DECLINE }, ...waivers],
    default: DECLINE,
    refuse(action) {
      if (action.type === 'cast') return refuseCast(game, side, action);
      return action.type === 'decline' ? null : notAnAnswer(question, action);
    },
  };
  const answer = yield* ask(game, question);
  if (answer.type === 'cast') yield* cast(game, side, answer);
  // The turn is over already, so waiving the rest of it is a plain decline.
  if (answer.type !== 'decline' || !answer.until || answer.until === 'turn') return;
  startEffect(game, { condition: 'windows-waived', side, until: WAIVERS[answer.until], rule: 'WIZ-2' });
}
