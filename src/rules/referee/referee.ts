import { concede } from '../procedures/final-whistle.js';
import { beginStep, playStep } from '../procedures/match.js';
import { turnover } from '../procedures/turnover.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import { rulesetOf } from '../rulesets/rulesets.js';
import type { Action } from '../state/actions.js';
import { isUntimed } from '../state/actions.js';
import type { Event } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import type { State } from '../state/state.js';
import type { ClockPeriod, Side, Step } from '../state/words.js';
import { refusal } from './ask.js';
import type { DiceCall, Game, Question, Refusal, Rule } from './game.js';
import { settled } from './settled.js';
import { askForDice } from './table-dice.js';

/** Where the dice come from: a secret, a script or a log. */
export type Dice = (call: DiceCall) => number[];

/** How an action comes to be played. Its events show both, so a replay needs no setting of the match. */
export interface Manner {
  /** Public dice are asked of the coaches, in `roll` decisions. */
  readonly tableDice?: boolean;
  /** The action is a default, played because this limit ran out. */
  readonly expired?: ClockPeriod;
}

/** Drives the rules: gives them dice, stops at each question, and takes the answer. It owns the state it is given. */
export class Referee implements Game {
  readonly state: State;
  readonly rules: Ruleset;
  readonly keepsSecrets: boolean;
  /** The open decision, or null once the match is over. */
  question: Question | null = null;
  /** The step that is under way. */
  #rule: Rule<Step> = settled('finished');
  #events: Event[] = [];
  /** The call that an open `roll` decision answers. */
  #wanted: DiceCall | undefined;
  #rollsAskedInStep = 0;
  /** From the answer to a `roll` decision until the rule records that roll. */
  #entered: boolean | undefined;
  /** Those of the action that is being played, unless the coaches roll their own. */
  #dice: Dice | undefined;

  /** The state must be at the start of a step. */
  constructor(state: State, rules: Ruleset = rulesetOf(state.ruleset), keepsSecrets = true) {
    this.keepsSecrets = keepsSecrets;
    this.state = state;
    this.rules = rules;
  }

  emit(event: Event): void {
    if (this.#rollsAskedInStep > 0 && event.type === 'step-began') this.#rollsAskedInStep = 0;
    if (this.#entered !== undefined && event.type === 'rolled') {
      event.entered = this.#entered;
      this.#entered = undefined;
    }
    evolve(this.state, event);
    // V8 does not inline a `push` here.
    this.#events[this.#events.length] = event;
  }

  diceAtHand(call: DiceCall): number[] | undefined {
    return this.#dice?.(call);
  }

  /** Plays up to the first decision. */
  start(dice: Dice, manner?: Manner): Event[] {
    this.#rule = playStep(this);
    return this.#run([], dice, manner?.tableDice);
  }

  /** Why a side may not take an action now, or null if it may. It changes nothing and rolls nothing. */
  refuse(side: Side, action: Action): Refusal | null {
    const { question } = this;
    if (!question) return refusal('END-3', 'The match is over.');
    if (isUntimed(action)) return action.type === 'concede' ? null : this.#refuseTopic(action.topic);
    if (question.side !== side) return refusal(question.rule, `The match is waiting for ${question.side}.`);
    return question.refuse(action);
  }

  /** An accepted action in the form that is played and logged: a `move {to}` becomes its path. */
  resolve(action: Action): Action {
    return isUntimed(action) ? action : (this.question?.resolve?.(action) ?? action);
  }

  /** Plays an accepted, resolved action up to the next decision, and returns what happened. */
  apply(side: Side, action: Action, dice: Dice, manner?: Manner): Event[] {
    const { type } = action;
    this.#events = [];
    if (type === 'standing-answer') {
      this.emit({ type: 'standing-answer-set', side, topic: action.topic, reply: action.reply });
      return this.#events;
    }
    if (type === 'concede') {
      this.#rule = concede(this, side);
      // A coach who has given up is not waited for.
      return this.#run(action, dice, false);
    }
    if (manner?.expired) this.#expire(side, manner.expired);
    if (type !== 'roll' || !this.#wanted) return this.#run(action, dice, manner?.tableDice);
    this.#entered = action.values !== undefined;
    return this.#run(action.values ?? dice(this.#wanted), dice, manner?.tableDice);
  }

  /** TURN-5 */
  #expire(side: Side, per: ClockPeriod): void {
    this.emit({ type: 'time-expired', side, per });
    if (per === 'turn' && !this.state.scored) turnover(this, side, 'TO-8');
  }

  #refuseTopic(topic: string): Refusal | null {
    const topics = ['follow-up', ...this.rules.skills.all.filter((skill) => skill.asked).map(({ id }) => id)];
    return topics.includes(topic)
      ? null
      : refusal(
          'SKILL-2',
          `Nobody is ever asked about ${topic}. A standing answer is for one of ${topics.join(', ')}.`,
        );
  }

  #run(input: Action | number[], dice: Dice, tableDice = false): Event[] {
    this.#dice = tableDice ? undefined : dice;
    let need = this.#resume(input);
    while (need && 'sides' in need) {
      if (tableDice && !need.secret && need.count > 0) return this.#askFor(need);
      need = this.#resume(dice(need));
    }
    this.#wanted = this.#dice = undefined;
    this.question = need;
    return this.#events;
  }

  /** Plays on from step to step, until something is needed or the match is over. */
  #resume(input: Action | number[]): DiceCall | Question | null {
    let next = this.#rule.next(input);
    while (next.done) {
      if (next.value === 'finished') return null;
      this.#rule = beginStep(this, next.value);
      next = this.#rule.next();
    }
    return next.value;
  }

  #askFor(call: DiceCall): Event[] {
    this.#wanted = call;
    this.question = askForDice(this.state, call, this.#rollsAskedInStep++);
    this.emit({ type: 'asked', side: this.question.side, kind: 'roll' });
    return this.#events;
  }
}
