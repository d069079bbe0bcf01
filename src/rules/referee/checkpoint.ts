/**
 * A generator cannot be stored, so a match is kept as the state at the start of its current step and what has been
 * played since. Any replica resumes it by running that step again with the logged actions and dice.
 */
import type { Ruleset } from '../rulesets/ruleset.js';
import type { Action } from '../state/actions.js';
import type { Event, EventOf } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import { newState } from '../state/new-state.js';
import { copyState, type State } from '../state/state.js';
import type { Side } from '../state/words.js';
import { type Dice, Referee } from './referee.js';

/** An action and the events that it caused. */
export interface Play {
  readonly side: Side;
  readonly action: Action;
  readonly events: readonly Event[];
}

/** Never changed once made. */
export interface Checkpoint {
  readonly stepStart: State;
  /** What happened between the start of the step and its first decision. */
  readonly opening: readonly Event[];
  readonly plays: readonly Play[];
}

/** Today's rules do not give the events that the log holds. */
export class RulesDiffer extends Error {}

export function firstCheckpoint(created: EventOf<'match-created'>, opening: readonly Event[]): Checkpoint {
  return { stepStart: newState(created), opening, plays: [] };
}

function startsStep({ type }: Event): boolean {
  return type === 'step-began' || type === 'match-ended';
}

/** Moves a checkpoint on by some plays. It only folds events, and runs no rule. */
export function advance(checkpoint: Checkpoint, newPlays: readonly Play[]): Checkpoint {
  const plays = [...checkpoint.plays, ...newPlays];
  const last = plays.findLastIndex((play) => play.events.some(startsStep));
  const crossing = plays[last]?.events;
  if (!crossing) return { ...checkpoint, plays };

  const split = crossing.findLastIndex(startsStep) + 1;
  const stepStart = stateOf({ ...checkpoint, plays: plays.slice(0, last) });
  for (const event of crossing.slice(0, split)) evolve(stepStart, event);
  return { stepStart, opening: crossing.slice(split), plays: plays.slice(last + 1) };
}

/** The state that the events add up to, whatever today's rules make of them. */
export function stateOf({ stepStart, opening, plays }: Checkpoint): State {
  const state = copyState(stepStart);
  for (const event of opening) evolve(state, event);
  for (const play of plays) for (const event of play.events) evolve(state, event);
  return state;
}

/** A referee of the caller's own, waiting at the checkpoint's decision. */
export function resume({ stepStart, opening, plays }: Checkpoint, rules?: Ruleset): Referee {
  const referee = new Referee(copyState(stepStart), rules);
  compare(referee.start(diceOf(opening)), opening);
  for (const { side, action, events } of plays) {
    if (referee.refuse(side, action)) throw new RulesDiffer(`the logged ${action.type} is no longer legal`);
    compare(referee.apply(side, action, diceOf(events)), events);
  }
  return referee;
}

function diceOf(events: readonly Event[]): Dice {
  const rolls = events.filter((event) => event.type === 'rolled');
  return (call) => {
    const roll = rolls.shift();
    if (roll?.for !== call.for || roll.values.length !== call.count) {
      throw new RulesDiffer(`the log has no ${call.for} roll where the rules ask for one`);
    }
    return roll.values;
  };
}

function compare(rerun: readonly Event[], logged: readonly Event[]): void {
  if (!holdsFacts(rerun, logged)) throw new RulesDiffer('the rules give other events than the log holds');
}

/** Prose, citations and fields added since the log was written are no difference. */
function holdsFacts(rerun: unknown, logged: unknown): boolean {
  if (rerun === logged) return true;
  if (typeof rerun !== 'object' || typeof logged !== 'object' || !rerun || !logged) return false;
  if (Array.isArray(logged) && logged.length !== (rerun as unknown[]).length) return false;
  return Object.entries(logged).every(
    ([key, fact]) => key === 'because' || key === 'rule' || holdsFacts((rerun as Record<string, unknown>)[key], fact),
  );
}
