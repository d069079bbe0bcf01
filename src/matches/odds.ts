import { type Static, Type } from '@sinclair/typebox';
import type { Caller } from '../access/caller.js';
import { DECISION_WORK, decisionOdds, type Supposing } from '../analysis/odds/decision.js';
import { DecisionOdds } from '../analysis/odds/shapes.js';
import { malformed, Problem } from '../requests/problem.js';
import { MAX_ROLLS, TooMuchWork } from '../rules/odds/rehearsal.js';
import { rulesetOf } from '../rules/rulesets/rulesets.js';
import { Shape } from '../shapes/define.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import type { Match } from './match.js';
import { matchAt } from './read.js';
import { tableOf } from './table.js';

export const MatchOdds = Shape('MatchOdds', 'The odds of what the open decision offers. Every viewer gets the same.', {
  seq: Type.Integer({ description: 'The entry that they follow.' }),
  ...DecisionOdds.properties,
});

export async function matchOdds(
  { book }: MatchContext,
  caller: Caller,
  id: string,
  { at, ...supposing }: Supposing & { at?: number },
): Promise<Static<typeof MatchOdds>> {
  if (supposing.as && !supposing.player) throw malformed({ pointer: '/as', detail: 'needs `player` beside it' });
  const latest = await book.latest(id);
  admit(latest, caller);
  const match = await matchAt(book, latest, at);
  const { state, question, outdated } = tableOf(match);
  const situation = {
    state,
    rules: rulesetOf(state.ruleset),
    question: outdated ? null : question,
    squaresMoved: squaresMoved(match),
  };
  const odds = withinLimit(DECISION_WORK, 'Ask `POST /v1/odds` about one action.', () =>
    decisionOdds(situation, supposing),
  );
  if ('detail' in odds) throw new Problem('illegal-action', odds.detail, { rule: odds.rule, seq: match.seq });
  return { seq: match.seq, ...odds };
}

/** A step of the match holds one activation at most. */
function squaresMoved(match: Match): number {
  const actor = tableOf(match).state.activation?.player;
  return match.checkpoint.plays
    .flatMap(({ events }) => events)
    .filter((event) => event.type === 'moved' && event.player === actor && event.cost > 0).length;
}

export function withinLimit<T>(limit: number, advice: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    const limits = `${limit} rolls and decisions in all, and ${MAX_ROLLS} rolls in a row for one action`;
    throw new Problem('limit-reached', `The dice can fall in too many ways. The limit is ${limits}. ${advice}`);
  }
}
