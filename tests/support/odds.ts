import { decisionOdds } from '../../src/analysis/odds/decision.js';
import { planOdds } from '../../src/analysis/odds/plan.js';
import { stateFrom } from '../../src/rules/position.js';
import { Referee } from '../../src/rules/referee/referee.js';
import { rulesetOf } from '../../src/rules/rulesets/rulesets.js';
import { positionFrom } from './given.js';
import { scriptedDice } from './scripted-match.js';

export const written = ({ numerator, denominator }) => `${numerator}/${denominator}`;

export function startOf({ ruleset = 'sevens', options = undefined, ...position }) {
  const rules = rulesetOf(ruleset);
  const state = stateFrom(rules, options, positionFrom(position));
  if ('detail' in state) throw new Error(state.detail);
  return { rules, state };
}

export function plan(position, ...actions) {
  const { rules, state } = startOf(position);
  return planOdds(rules, state, actions.flat());
}

/** The chance of a plan, as '25/36'. */
export function chance(position, ...actions) {
  const odds = plan(position, ...actions);
  if (!odds.success) throw new Error(`action ${odds.index}: ${odds.refusal.detail}`);
  return written(odds.success);
}

/** A referee at the decision that follows some actions, and that decision's odds. */
export function after(position, actions, { dice = {}, supposing = undefined, squaresMoved = 0 } = {}) {
  const { rules, state } = startOf(position);
  const referee = new Referee(state, rules, false);
  const script = scriptedDice(dice);
  referee.start(script);
  for (const action of actions.flat()) referee.apply(referee.question.side, referee.resolve(action), script);
  return { referee, odds: decisionOdds({ state, rules, question: referee.question, squaresMoved }, supposing) };
}

export const toSquare = (list, text) => list.find(({ to }) => `${to.x},${to.y}` === text);
