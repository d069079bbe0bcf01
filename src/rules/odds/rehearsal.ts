/** Exact odds with no second copy of any rule: the rule itself is played down every way that its dice can fall. */

import type { DiceCall, Game, Question, Rule } from '../referee/game.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import type { Action } from '../state/actions.js';
import type { Event, EventOf } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import { copyState, type State } from '../state/state.js';
import { fallsOf } from './falls.js';
import { habitualAnswer } from './habits.js';
import { CERTAIN, type Ratio, times } from './ratio.js';

export type Input = number[] | Action;

/** A game on a copy of the state, which remembers what happened. */
export class Rehearsal implements Game {
  readonly state: State;
  readonly rules: Ruleset;
  readonly keepsSecrets = false;
  events: Event[] = [];

  constructor(state: State, rules: Ruleset) {
    this.state = copyState(state);
    this.rules = rules;
  }

  emit(event: Event): void {
    evolve(this.state, event);
    this.events.push(event);
  }

  all<T extends Event['type']>(type: T): EventOf<T>[] {
    return this.events.filter((event): event is EventOf<T> => event.type === type);
  }
}

export class TooMuchWork extends Error {}

/** Bounds the work, counted in the dice and answers that the rules are given. A bouncing ball may never come to rest. */
export class Budget {
  #left: number;

  constructor(moves: number) {
    this.#left = moves;
  }

  spend(moves: number): void {
    this.#left -= moves;
    if (this.#left < 0) throw new TooMuchWork();
  }
}

/** One branch may be no longer than this, which also keeps its fraction short. */
export const MAX_ROLLS = 60;

export interface Scene<T> {
  readonly state: State;
  readonly rules: Ruleset;
  play(game: Rehearsal): Rule<T>;
  /** Whether all that matters is known, so that the rule need not be given what it asks for. */
  stops?(game: Rehearsal, need: DiceCall | Question): boolean;
  /** An answer in place of the habitual one. */
  answer?(game: Rehearsal, question: Question): Action | undefined;
}

export interface Branch<T> {
  readonly chance: Ratio;
  readonly game: Rehearsal;
  readonly inputs: readonly Input[];
  /** What the rule returned, unless it was stopped. */
  readonly result?: T;
  /** Where it was stopped. */
  readonly need?: DiceCall | Question;
}

interface Script {
  readonly dice: readonly number[][];
  readonly chance: Ratio;
}

/** Every way that a scene can go. In the first, each die shows its highest face. */
export function rehearse<T>(scene: Scene<T>, budget: Budget): Branch<T>[] {
  const branches: Branch<T>[] = [];
  const waiting: Script[] = [{ dice: [], chance: CERTAIN }];
  for (let script = waiting.pop(); script; script = waiting.pop()) branches.push(run(scene, script, waiting, budget));
  return branches;
}

/** A generator cannot be copied, so each branch is played from the start. Those that it passes are left in `waiting`. */
function run<T>(scene: Scene<T>, script: Script, waiting: Script[], budget: Budget): Branch<T> {
  const game = new Rehearsal(scene.state, scene.rules);
  const rule = scene.play(game);
  const inputs: Input[] = [];
  const dice: number[][] = [];
  let { chance } = script;

  for (let next = rule.next(); ; ) {
    budget.spend(1);
    if (next.done) return { chance, game, inputs, result: next.value };
    const need = next.value;
    if (scene.stops?.(game, need)) return { chance, game, inputs, need };
    if (!('sides' in need)) {
      const answer = scene.answer?.(game, need) ?? habitualAnswer(game, need);
      inputs.push(answer);
      next = rule.next(answer);
      continue;
    }
    if (dice.length >= MAX_ROLLS) throw new TooMuchWork();

    const scripted = script.dice[dice.length];
    const values = scripted ?? Array<number>(need.count).fill(need.sides);
    const before = game.events.length;
    next = rule.next(values);
    if (!scripted) {
      // Only the roll's event says what it needed, and so which faces come to the same.
      const [highest, ...others] = fallsOf(game, need, before);
      for (const other of others) waiting.push({ dice: [...dice, other.values], chance: times(chance, other.chance) });
      chance = times(chance, highest?.chance ?? CERTAIN);
    }
    dice.push(values);
    inputs.push(values);
  }
}
