/** The odds of what a decision offers. They come from the board alone: no hand is looked at, and no die is real. */

import { boardOf } from '../../rules/odds/habits.js';
import { Budget, Rehearsal } from '../../rules/odds/rehearsal.js';
import type { Square } from '../../rules/pitch/square.js';
import { squaresLeft } from '../../rules/procedures/movement/allowance.js';
import { walk } from '../../rules/procedures/movement/step.js';
import { manoeuvresOf } from '../../rules/procedures/turn/activation.js';
import { pledgedManoeuvre } from '../../rules/procedures/turn/pledges.js';
import { refusal } from '../../rules/referee/ask.js';
import type { Game, Question, Refusal, Rule } from '../../rules/referee/game.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { STEPS as PASS_BLOCK_STEPS } from '../../rules/skills/pass-block.js';
import type { Action, ActionOf } from '../../rules/state/actions.js';
import { carrierOf, playerOf, squareOf } from '../../rules/state/board.js';
import type { State } from '../../rules/state/state.js';
import type { ActivationKind } from '../../rules/state/words.js';
import { arriving, attempt, delivering, rollsOf, type Stage } from './attempt.js';
import { blockOdds } from './blocks.js';
import { everyPass } from './passes.js';
import { everyPath } from './paths.js';
import { chanceOf, type DecisionOdds } from './shapes.js';
import { attemptActivation, beforeActivation, pauseAfter, stageOf } from './turn.js';

/** Far more than a full pitch takes. */
export const DECISION_WORK = 200_000;

export interface Situation {
  readonly state: State;
  readonly rules: Ruleset;
  readonly question: Question | null;
  /** How far the acting player has come in this action. The state does not say. */
  readonly squaresMoved: number;
}

/** At a `turn` decision: an action to take as declared. */
export interface Supposing {
  readonly player?: string;
  readonly as?: ActivationKind;
}

const NO_ODDS: DecisionOdds = {
  player: null,
  activation: null,
  paths: [],
  leaps: [],
  blocks: [],
  passes: [],
  handOffs: [],
};

export function decisionOdds(situation: Situation, { player, as = 'move' }: Supposing = {}): DecisionOdds | Refusal {
  const { rules, question } = situation;
  const state = boardOf(situation.state, rules);
  const budget = new Budget(DECISION_WORK);
  if (question?.kind === 'turn')
    return player ? supposed(state, rules, { type: 'activate', player, as }, budget) : everyBlock(state, rules, budget);
  if (player && player !== question?.about)
    return refusal(
      'TURN-3',
      `The open decision is not about ${player}. Leave \`player\` out, or wait for a turn decision.`,
    );
  const moves = question?.kind === 'activation' || question?.kind === 'pass-block';
  return moves ? offered({ state, rules, question, squaresMoved: situation.squaresMoved }, budget) : NO_ODDS;
}

function supposed(state: State, rules: Ruleset, action: ActionOf<'activate'>, budget: Budget): DecisionOdds | Refusal {
  const pause = beforeActivation(state, rules);
  const fault = pause.question?.refuse(action);
  if (fault) return fault;
  const stage = stageOf(pause, action.player, budget);
  const tried = attemptActivation(stage, action);
  const activation = { as: action.as, rolls: rollsOf(stage, tried), chance: chanceOf(tried.chance) };
  const after = tried.worked[0] && pauseAfter(pause, action, tried.worked[0]);
  const { paths, leaps, blocks, passes, handOffs } =
    after?.question?.kind === 'activation'
      ? offered({ state: after.state, rules, question: after.question, squaresMoved: 0 }, budget)
      : NO_ODDS;
  return { player: action.player, activation, paths, leaps, blocks, passes, handOffs };
}

function everyBlock(state: State, rules: Ruleset, budget: Budget): DecisionOdds {
  const blocks = (beforeActivation(state, rules).question?.offers ?? []).flatMap(({ action }) => {
    const odds = action.type === 'activate' && action.as === 'block' ? supposed(state, rules, action, budget) : NO_ODDS;
    return 'blocks' in odds ? odds.blocks : [];
  });
  return { ...NO_ODDS, blocks };
}

/** The player whom a decision is about. `free` is the rule of a move that is not his action. */
interface Mover {
  readonly id: string;
  readonly as: ActivationKind;
  readonly squaresMoved: number;
  readonly free: string | undefined;
}

function* perform(game: Game, { id, as, squaresMoved, free }: Mover, action: Action): Rule {
  const player = playerOf(game.state, id);
  if (free && action.type === 'move')
    return yield* walk(
      game,
      { player, squaresMoved, over: false, free, busy: carrierOf(game.state) },
      action.path ?? [],
    );
  const manoeuvre =
    pledgedManoeuvre(game, player) ?? manoeuvresOf(game, player).find(({ type }) => type === action.type);
  if (manoeuvre) yield* manoeuvre.perform(game, { player, as, squaresMoved, blocked: false, over: false }, action);
}

function offered({ state, rules, question, squaresMoved }: Situation, budget: Budget): DecisionOdds {
  if (!question?.about) return NO_ODDS;
  const { about: player, offers } = question;
  const free = question.kind === 'pass-block' ? question.rule : undefined;
  const mover = { id: player, as: state.activation?.as ?? 'move', squaresMoved, free };
  const game = new Rehearsal(state, rules);

  const stageAt = (board: State, work: Budget): Stage => ({
    state: board,
    rules,
    player,
    budget: work,
    scene: (action) => ({ state: board, rules, play: (copy) => perform(copy, mover, action) }),
  });
  const stage = stageAt(state, budget);
  function squaresFor(type: Action['type']): Square[] {
    const own = offers.filter(({ action }) => action.type === type);
    const listed = own.find(({ squares }) => squares)?.squares?.();
    return listed ?? own.flatMap(({ action }) => ('to' in action && action.to) || []);
  }
  const [walks, throws] = [squaresFor('move'), squaresFor('pass')];
  const limit = free ? PASS_BLOCK_STEPS : squaresLeft(game, playerOf(state, player));

  return {
    player,
    activation: null,
    paths: walks.length > 0 ? everyPath(game, { player, limit, squares: walks }, stageAt) : [],
    leaps: squaresFor('leap').map((to) => {
      const tried = attempt(stage, { type: 'leap', to }, arriving(stage, to, false));
      return { to, rolls: rollsOf(stage, tried, to), chance: chanceOf(tried.chance) };
    }),
    blocks: offers.flatMap(({ action }) => (action.type === 'block' ? blockOdds(stage, action) : [])),
    passes: throws.length > 0 ? everyPass(game, stage, throws) : [],
    handOffs: offers.flatMap(({ action }) => {
      if (action.type !== 'hand-off') return [];
      const tried = attempt(stage, action, delivering(stage, squareOf(playerOf(state, action.target))));
      return { target: action.target, rolls: rollsOf(stage, tried), chance: chanceOf(tried.chance) };
    }),
  };
}
