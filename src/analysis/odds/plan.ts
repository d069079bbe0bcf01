/** The odds of a plan: each action is put to the real turn, in every way that those before it can have worked. */

import { boardOf } from '../../rules/odds/habits.js';
import { CERTAIN, share, total } from '../../rules/odds/ratio.js';
import { Budget } from '../../rules/odds/rehearsal.js';
import type { Square } from '../../rules/pitch/square.js';
import { refusal } from '../../rules/referee/ask.js';
import type { Question, Refusal } from '../../rules/referee/game.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import type { Action, ActionOf } from '../../rules/state/actions.js';
import { playerOf, squareOf } from '../../rules/state/board.js';
import type { State } from '../../rules/state/state.js';
import { type Attempt, arriving, attempt, attemptPass, delivering, felling, rollsOf, type Stage } from './attempt.js';
import { blockOdds } from './blocks.js';
import { passOdds } from './passes.js';
import { chanceOf, type PlanOdds, type PlanStep } from './shapes.js';
import { attemptActivation, beforeActivation, type Pause, pauseAfter, stageOf } from './turn.js';
import { merged } from './worlds.js';

export const PLAN_WORK = 40_000;

/** What a plan may hold. The last two answer the questions of the block before them. */
export const PLANNABLE: readonly Action['type'][] = [
  'activate',
  'move',
  'leap',
  'pass',
  'hand-off',
  'block',
  'end-activation',
  'push',
  'follow-up',
];

export interface Objection {
  readonly index: number;
  readonly refusal: Refusal;
  readonly question: Question | null;
}

/** One action from one pause: where it may leave the turn, and how it looks if the dice are kind. */
interface Progress extends Pick<PlanStep, 'action' | 'rolls'> {
  readonly pauses: Pause[];
  /** Those of a block's answers that it never asked for. */
  readonly unasked?: Action[];
}

/** What the plan holds after an action. */
interface Sequel {
  /** The pushes and follow-ups of a block. */
  readonly answers: readonly Action[];
  readonly goesOn: boolean;
}

const END_ACTIVATION = { type: 'end-activation' } as const;
const OVER = refusal('TURN-3', 'The turn is over by then, or the ball is loose, so the plan must end before this.');
const UNASKED = refusal('BLOCK-8', 'The block before it does not ask for this, or does not allow it.');

const isAnswer = ({ type }: Action): boolean => type === 'push' || type === 'follow-up';

export function planOdds(rules: Ruleset, state: State, actions: readonly Action[]): PlanOdds | Objection {
  const budget = new Budget(PLAN_WORK);
  const steps: PlanStep[] = [];
  let pauses = [beforeActivation(boardOf(state, rules), rules)];
  let [reached, answers, unasked] = [CERTAIN, [] as Action[], [] as Action[]];

  for (const [index, action] of actions.entries()) {
    let shown: Omit<PlanStep, 'chance' | 'cumulative'> = { action, rolls: [] };
    if (unasked.includes(action)) return { index, refusal: UNASKED, question: null };
    if (!answers.includes(action) && pauses.length > 0) {
      const later = actions.slice(index + 1);
      const end = later.findIndex((each) => !isAnswer(each));
      answers = action.type === 'block' ? later.slice(0, end < 0 ? undefined : end) : [];
      const goesOn = later.some((each) => !isAnswer(each) && each.type !== 'end-activation');

      // An action that is legal in only some of the ways has failed in the others.
      const ready = action.type === 'activate' ? pauses.flatMap((pause) => ended(pause, budget)) : pauses;
      const legal = ready.filter((pause) => !objectionTo(pause, action));
      const [luckiest, first = pauses[0]] = [legal[0], ready[0]];
      if (!luckiest)
        return { index, refusal: (first && objectionTo(first, action)) ?? OVER, question: first?.question ?? null };

      const progress = legal.map((pause) => advance(pause, action, { answers, goesOn }, budget));
      unasked = progress[0]?.unasked ?? [];
      pauses = joined(progress.flatMap((each) => each.pauses));
      shown = {
        action: progress[0]?.action ?? action,
        rolls: progress[0]?.rolls ?? [],
        ...details(luckiest, action, budget),
      };
    }
    const cumulative = total(pauses);
    steps.push({ ...shown, chance: chanceOf(share(cumulative, reached)), cumulative: chanceOf(cumulative) });
    reached = cumulative;
  }
  return { success: chanceOf(reached), steps };
}

function objectionTo({ question }: Pause, action: Action): Refusal | null {
  // An activation with nothing left to do has ended by itself.
  if (action.type === 'end-activation' && question?.kind !== 'activation') return null;
  return question ? question.refuse(action) : OVER;
}

function joined(pauses: readonly Pause[]): Pause[] {
  return merged(pauses, ({ question }) => question?.kind ?? '');
}

function actorAt(pause: Pause, budget: Budget): Stage {
  return stageOf(pause, pause.question?.about ?? '', budget);
}

function ended(pause: Pause, budget: Budget): Pause[] {
  if (pause.question?.kind !== 'activation') return [pause];
  const aim = { isKnown: () => false, isMet: ({ state }: { state: State }) => !state.turnover };
  return attempt(actorAt(pause, budget), END_ACTIVATION, aim).worked.map((way) =>
    pauseAfter(pause, END_ACTIVATION, way),
  );
}

function advance(pause: Pause, asked: Action, sequel: Sequel, budget: Budget): Progress {
  const action = pause.question?.resolve?.(asked) ?? asked;
  const stage = action.type === 'activate' ? stageOf(pause, action.player, budget) : actorAt(pause, budget);
  const after = (tried: Attempt, at?: Square): Progress => ({
    action,
    rolls: rollsOf(stage, tried, at),
    pauses: tried.worked.map((way) => pauseAfter(pause, action, way)),
  });
  switch (action.type) {
    case 'activate':
      return after(attemptActivation(stage, action));
    case 'move':
      return walked(pause, action, sequel.goesOn, budget);
    case 'leap':
      return after(attempt(stage, action, arriving(stage, action.to, sequel.goesOn)), action.to);
    case 'pass':
      return after(attemptPass(stage, action.to).pass);
    case 'hand-off':
      return after(attempt(stage, action, delivering(stage, squareOf(playerOf(pause.state, action.target)))));
    case 'block': {
      const { tried, unasked } = blocked(stage, action, sequel);
      return { ...after(tried), unasked };
    }
    default:
      return { action, rolls: [], pauses: ended(pause, budget) };
  }
}

/** A step at a time, so that ways which come to the same are joined before the next. */
function walked(from: Pause, action: ActionOf<'move'>, goesOn: boolean, budget: Budget): Progress {
  const rolls: Progress['rolls'] = [];
  let pauses = [from];
  const { path = [] } = action;
  for (const [taken, to] of path.entries()) {
    const step: Action = { type: 'move', path: [to] };
    const able = pauses.filter((pause) => !objectionTo(pause, step));
    const next = able.flatMap((pause, index) => {
      const stage = actorAt(pause, budget);
      const tried = attempt(stage, step, arriving(stage, to, goesOn || taken < path.length - 1));
      if (index === 0) rolls.push(...rollsOf(stage, tried, to));
      return tried.worked.map((way) => pauseAfter(pause, step, way));
    });
    pauses = joined(next);
  }
  return { action, rolls, pauses };
}

function blocked(
  stage: Stage,
  action: ActionOf<'block'>,
  { answers, goesOn }: Sequel,
): { tried: Attempt; unasked: Action[] } {
  const { side } = playerOf(stage.state, stage.player);
  const used = new Set<Action>();
  const tried = attempt(stage, action, felling(stage, goesOn ? 'aftermath' : 'both'), (game, question) => {
    const times = game.all('asked').filter((it) => it.side === side && it.kind === question.kind).length;
    const answer = answers.filter(({ type }) => type === question.kind)[times - 1];
    if (!answer || question.side !== side || question.refuse(answer)) return undefined;
    used.add(answer);
    return answer;
  });
  return { tried, unasked: answers.filter((answer) => !used.has(answer)) };
}

function details(pause: Pause, action: Action, budget: Budget): Pick<PlanStep, 'block' | 'pass'> {
  if (action.type === 'block') return { block: blockOdds(actorAt(pause, budget), action) };
  return action.type === 'pass' ? { pass: passOdds(actorAt(pause, budget), action.to) } : {};
}
