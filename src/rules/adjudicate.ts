/** A ruling without a match: a position, actions and dice go in, and what happens comes out. */

import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../shapes/define.js';
import type { DiceCall, Question, Refusal } from './referee/game.js';
import { type Dice, Referee } from './referee/referee.js';
import type { Ruleset } from './rulesets/ruleset.js';
import type { Action } from './state/actions.js';
import { isUntimed } from './state/actions.js';
import type { Event } from './state/events.js';
import type { State } from './state/state.js';
import type { DecisionKind } from './state/words.js';

/** In one case. A ball can bounce between two players for as long as the dice last. */
export const MOST_DICE = 5000;

export const QueuedDice = Shape('QueuedDice', 'Dice for one purpose, taken one at a time.', {
  for: Type.String({ maxLength: 60, description: 'The purpose, such as dodge or armour.' }),
  values: Type.Array(Type.Integer({ minimum: 1, maximum: 99 }), { maxItems: MOST_DICE }),
});
export type QueuedDice = Static<typeof QueuedDice>;

export interface Script {
  readonly actions?: readonly Action[];
  readonly dice?: readonly QueuedDice[];
  /** Whether decisions that the actions do not answer take their defaults. */
  readonly defaults?: boolean;
}

export interface Ruling {
  readonly events: Event[];
  readonly state: State;
  readonly question: Question | null;
  readonly unusedDice: QueuedDice[];
}

export type Mistrial =
  | {
      readonly code: 'illegal-action';
      readonly index: number;
      readonly refusal: Refusal;
      readonly question: Question | null;
    }
  | { readonly code: 'dice-exhausted'; readonly index: number; readonly call: DiceCall }
  | { readonly code: 'impossible-die'; readonly index: number; readonly call: DiceCall; readonly value: number };

class BadDice extends Error {
  constructor(
    readonly call: DiceCall,
    readonly value?: number,
  ) {
    super(`no usable die for ${call.for}`);
  }
}

const ENDS_ACTIVATION: readonly Action['type'][] = ['activate', 'end-turn', 'special-play', 'desperate-measure'];
const RESTING_POINTS: readonly DecisionKind[] = ['turn', 'activation', 'setup'];

/** Plays a script from a state, which it changes. */
export function adjudicate(ruleset: Ruleset, state: State, script: Script): Ruling | Mistrial {
  const queues = new Map<string, number[]>();
  for (const { for: purpose, values } of script.dice ?? [])
    queues.set(purpose, [...(queues.get(purpose) ?? []), ...values]);
  const dice = diceFrom(queues);
  const referee = new Referee(state, ruleset, false);
  const events = referee.start(dice);

  const play = ({ side }: Question, action: Action): void => {
    events.push(...referee.apply(side, referee.resolve(action), dice));
  };
  const takeDefaults = (wanted: (question: Question) => boolean): void => {
    while (script.defaults && referee.question && wanted(referee.question))
      play(referee.question, referee.question.default);
  };

  let index = 0;
  try {
    for (const [position, action] of (script.actions ?? []).entries()) {
      takeDefaults((question) => standsInTheWay(question, action));
      index = position;
      const { question } = referee;
      const refusal = referee.refuse(question?.side ?? 'home', action);
      if (refusal) return { code: 'illegal-action', index, refusal, question };
      if (question) play(question, action);
    }
    takeDefaults(({ kind }) => !RESTING_POINTS.includes(kind));
  } catch (error) {
    if (!(error instanceof BadDice)) throw error;
    const { call, value } = error;
    return value === undefined
      ? { code: 'dice-exhausted', index, call }
      : { code: 'impossible-die', index, call, value };
  }

  const unusedDice = [...queues]
    .filter(([, values]) => values.length > 0)
    .map(([purpose, values]) => ({ for: purpose, values }));
  return { events, state, question: referee.question, unusedDice };
}

/** Whether a decision takes its default to make way for the next action. */
function standsInTheWay({ kind, offers }: Question, next: Action): boolean {
  const { type } = next;
  if (kind === 'turn' || isUntimed(next) || offers.some(({ action }) => action.type === type)) return false;
  return kind !== 'activation' || ENDS_ACTIVATION.includes(type);
}

function diceFrom(queues: Map<string, number[]>): Dice {
  return (call) =>
    Array.from({ length: call.count }, () => {
      // A roll made for a skill or spell may be queued under that one's id instead.
      const value = queues.get(call.for)?.shift() ?? queues.get(call.source ?? call.for)?.shift();
      if (value === undefined || value > call.sides) throw new BadDice(call, value);
      return value;
    });
}
