/** A pause in which a side may declare something, where it has no other decision to do so in. */

import { startEffect } from '../procedures/effects.js';
import { insist, notAnAnswer } from '../referee/ask.js';
import type { Game, Offer, Question, Refusal, Rule } from '../referee/game.js';
import { settled } from '../referee/settled.js';
import type { Action } from '../state/actions.js';
import { DECLINE } from '../state/actions.js';
import { teamOf } from '../state/board.js';
import type { Side } from '../state/words.js';
import type { Moment } from './card.js';
import { mayDeclare } from './declarations.js';

const WAIVERS = { turn: 'end-of-turn', drive: 'end-of-drive', match: 'end-of-match' } as const;
const DECLINES: Offer[] = [
  DECLINE,
  ...(['turn', 'drive', 'match'] as const).map((until) => ({ ...DECLINE, until })),
].map((action) => ({ action }));

type Window = Pick<Question, 'side' | 'rule' | 'prompt' | 'moments'> & {
  /** What it offers beside the side's cards. */
  readonly offers?: readonly Offer[];
  refuse?(action: Action): Refusal | null | undefined;
};

export function windowsWaived(game: Game, side: Side): boolean {
  return teamOf(game.state, side).conditions.includes('windows-waived');
}

/** Returns the answer. A card that was declared has been played by then. */
export function* askInWindow(game: Game, window: Window): Rule<Action> {
  const question: Question = {
    side: window.side,
    rule: window.rule,
    prompt: window.prompt,
    moments: window.moments,
    kind: 'window',
    offers: [...(window.offers ?? []), ...DECLINES],
    default: DECLINE,
    refuse(action) {
      const own = action.type === 'decline' ? null : window.refuse?.(action);
      return own === undefined ? notAnAnswer(question, action) : own;
    },
  };
  const answer = yield* insist(game, question);
  if (answer.type === 'decline' && answer.until) {
    startEffect(game, { condition: 'windows-waived', side: window.side, until: WAIVERS[answer.until], rule: 'DM-13' });
  }
  return answer;
}

export function windowOpens(game: Game, side: Side, moments: readonly Moment[]): boolean {
  return !windowsWaived(game, side) && mayDeclare(game, side, moments);
}

/** DM-13: gives a side its chance at a moment, and returns whether a card worked. `what` must give no secret away. */
export function offerMoment(game: Game, side: Side, moment: Moment, what: () => string): Rule<boolean> {
  const opens = !moment.outcome && windowOpens(game, side, [moment]);
  return opens ? askAtMoment(game, side, moment, what) : settled(moment.outcome === 'worked');
}

function* askAtMoment(game: Game, side: Side, moment: Moment, what: () => string): Rule<boolean> {
  const prompt = `${what()} Declare anything?`;
  const answer = yield* askInWindow(game, { side, rule: 'DM-13', prompt, moments: [moment] });
  return answer.type === 'decline' ? moment.outcome === 'worked' : yield* offerMoment(game, side, moment, what);
}
