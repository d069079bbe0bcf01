/** The real turn, held between two actions so that it can be rehearsed from there again and again. */

import { CERTAIN, times } from '../../rules/odds/ratio.js';
import { type Budget, type Input, Rehearsal } from '../../rules/odds/rehearsal.js';
import { playTurn } from '../../rules/procedures/turn/turn.js';
import type { Question, Rule } from '../../rules/referee/game.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import type { Action, ActionOf } from '../../rules/state/actions.js';
import { playerOf, turnIsOver } from '../../rules/state/board.js';
import type { State } from '../../rules/state/state.js';
import { type Attempt, attempt, type Stage, type Way } from './attempt.js';
import type { World } from './worlds.js';

export interface Pause extends World {
  readonly rules: Ruleset;
  /** The state before the open activation, and the dice and answers since. */
  readonly start: State;
  readonly inputs: readonly Input[];
  /** Null once the turn is over. */
  readonly question: Question | null;
}

export function beforeActivation(state: State, rules: Ruleset, chance = CERTAIN): Pause {
  const question = turnIsOver(state) ? null : (playTurn(new Rehearsal(state, rules)).next().value as Question);
  return { state, rules, chance, start: state, inputs: [], question };
}

export function stageOf({ state, rules, start, inputs }: Pause, player: string, budget: Budget): Stage {
  return {
    state,
    rules,
    player,
    budget,
    scene: (action) => ({
      state: start,
      rules,
      play: (game) => playOn(game, inputs, action, budget),
      stops: (_, need) => 'kind' in need && need.kind === 'activation',
    }),
  };
}

function* playOn(game: Rehearsal, inputs: readonly Input[], action: Action, budget: Budget): Rule {
  budget.spend(inputs.length + 1);
  const turn = playTurn(game);
  turn.next();
  for (const input of inputs) turn.next(input);
  game.events = [];
  for (let next = turn.next(action); !next.done; ) next = turn.next(yield next.value);
}

/** Where one way of an action leaves the turn. */
export function pauseAfter(pause: Pause, action: Action, { game, need, inputs, chance: share }: Way): Pause {
  const { state } = game;
  const chance = times(pause.chance, share);
  if (!need) return beforeActivation(state, pause.rules, chance);
  const question = 'kind' in need && need.kind === 'activation' ? need : null;
  return {
    state,
    rules: pause.rules,
    chance,
    start: pause.start,
    inputs: [...pause.inputs, action, ...inputs],
    question,
  };
}

/** It works if he gets to do what was declared. One who has taken root may still block. */
export function attemptActivation(stage: Stage, action: ActionOf<'activate'>): Attempt {
  const isHungry = ({ state }: Rehearsal): boolean => playerOf(state, action.player).conditions.includes('hungry');
  const balked = (game: Rehearsal): boolean =>
    game.state.activation === null && game.all('rolled').at(-1)?.success === false;
  return attempt(stage, action, {
    isKnown: isHungry,
    isMet: (game) => !isHungry(game) && !balked(game) && !game.state.turnover,
  });
}
