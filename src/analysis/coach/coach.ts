import type { Question } from '../../rules/referee/game.js';
import type { Action } from '../../rules/state/actions.js';
import type { State } from '../../rules/state/state.js';
import type { DecisionKind } from '../../rules/state/words.js';
import { cardToDeclare, pickPlays } from './cards.js';
import { setUp, touchback } from './kick-off.js';
import { apothecary, followUp, intercept, offered, push, reroll, skill } from './reactions.js';
import { spellToCast } from './spells.js';
import { type Survey, survey } from './survey.js';
import { carryOn, nextPlan } from './turn.js';

type Advice = (board: Survey, question: Question) => Action | undefined;

/** Where there is no advice the decision's default is sound: it picks the best block die, for one. */
const ADVICE: Partial<Record<DecisionKind, Advice>> = {
  toss: () => ({ type: 'choose-toss', choice: 'receive' }),
  'pick-play': pickPlays,
  setup: setUp,
  touchback,
  turn(board, question) {
    const plan = nextPlan(board, question);
    return plan && { type: 'activate', player: plan.player.id, as: plan.as };
  },
  activation: carryOn,
  push,
  'follow-up': followUp,
  reroll,
  skill,
  intercept,
  apothecary,
  argue: (_, question) => offered(question, 'argue')[0],
};

/** It remembers nothing and rolls nothing, so the same position always gets the same answer, from any replica. */
export function coachAnswer(state: State, question: Question): Action {
  const board = survey(state, question.side);
  const intended = ADVICE[question.kind]?.(board, question);
  const wishes = [cardToDeclare(board, question, intended), spellToCast(board, question), intended];
  return wishes.find((action) => action && !question.refuse(action)) ?? question.default;
}
