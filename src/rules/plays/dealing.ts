/** How a side comes by its secrets. */

import { ask, notAnAnswer, refusal } from '../referee/ask.js';
import { byFace, throwSecretDie } from '../referee/dice.js';
import type { Game, Offer, Question, Rule } from '../referee/game.js';
import type { ActionOf } from '../state/actions.js';
import { other, SIDES, type Side, type Step } from '../state/words.js';
import type { Card } from './card.js';
import { neededForPlay, playbook } from './hand.js';
import { offerMoment } from './window.js';

/** DM-0 */
const UNDERDOG_GAP = 50;
const SAMPLES = 4;

/** DM-0: the draw is no `rolled` event, since every one of those is public. */
export function* drawMeasures(game: Game): Rule {
  const { state, rules } = game;
  if (!state.options.desperateMeasures || rules.measures.length === 0) return;
  for (const side of SIDES) {
    if (state[other(side)].rating - state[side].rating <= UNDERDOG_GAP) continue;
    const face = yield* throwSecretDie('desperate-measure', rules.measures.length);
    game.emit({ type: 'measure-drawn', side, measure: byFace(rules.measures, face).id });
  }
}

/** SP-1, SP-6: before the match, and under the `half` allowance before the second half too. */
function* pickPlays(game: Game): Rule {
  const { allowance, count } = game.state.options.specialPlays;
  const plays = playbook(game);
  if (allowance === 'open' || plays.length === 0) return;
  for (const side of SIDES) {
    const answer = yield* ask(game, whichPlays(game, side, plays, Math.min(count, plays.length)));
    game.emit({ type: 'plays-picked', side, count: answer.plays.length, plays: answer.plays });
  }
}

function whichPlays(game: Game, side: Side, plays: readonly Card[], count: number): Question<ActionOf<'pick-play'>> {
  const ids = plays.map(({ id }) => id);
  const needed = (play: Card): number => neededForPlay(game, side, play);
  const likeliest = plays.toSorted((a, b) => needed(a) - needed(b));
  const offers = likeliest
    .slice(0, count === 1 ? undefined : Math.min(SAMPLES, plays.length - count + 1))
    .map((first, index): Offer<ActionOf<'pick-play'>> => {
      const picked = likeliest.slice(index, index + count);
      const card = count === 1 ? { name: first.name, summary: first.summary, needed: needed(first) } : undefined;
      return { action: { type: 'pick-play', plays: picked.map(({ id }) => id) }, card };
    });

  const question: Question<ActionOf<'pick-play'>> = {
    side,
    kind: 'pick-play',
    rule: 'SP-1',
    prompt: count === 1 ? 'Pick your Special Play, in secret.' : `Pick your ${count} Special Plays, in secret.`,
    ...(count > 1 && count < plays.length && { accepts: `Any ${count} of ${ids.join(', ')}.` }),
    offers,
    default: byFace(offers, 1).action,
    refuse(action) {
      if (action.type !== 'pick-play') return notAnAnswer(question, action);
      const stranger = action.plays.find((id) => !ids.includes(id));
      if (stranger)
        return refusal('SP-6', `${stranger} is not among this match's Special Plays, which are ${ids.join(', ')}.`);
      return action.plays.length === count && new Set(action.plays).size === count
        ? null
        : refusal('SP-1', `Pick ${count}, with no play twice.`);
    },
  };
  return question;
}

/** CAM-1: the picks, and then the measures that are declared before the match. */
export function* playPicks(game: Game): Rule<Step> {
  yield* pickPlays(game);
  if (game.state.half > 1) return 'kickers-setup';
  for (const side of SIDES) yield* offerMoment(game, side, { when: 'pre-match' }, () => 'The match is about to start.');
  return 'toss';
}
