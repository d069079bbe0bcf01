/**
 * A generator cannot be stored, so a match is kept as the state at the start of its current step and what has been
 * played since. Any replica resumes it by running that step again with the logged actions and dice.
 */
import { MEASURES } from '../plays/measures/measures.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import type { Action } from '../state/actions.js';
import type { Event, EventOf } from '../state/events.js';
import { evolve } from '../state/evolve.js';
import { newState } from '../state/new-state.js';
import { copyState, type State } from '../state/state.js';
import type { Side } from '../state/words.js';
import { type Dice, type Manner, Referee } from './referee.js';

/** An action and the events that it caused. */
export interface Play {
  readonly side: Side;
  readonly action: Action;
  readonly events: readonly Event[];
}

/** Events with no action behind them, such as a ruling's. If they change the state at all, they start a step. */
export type Stretch = Play | Pick<Play, 'events'>;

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

export function startsStep({ type }: Event): boolean {
  return type === 'step-began' || type === 'match-ended';
}

/** Moves a checkpoint on by some plays. It only folds events, and runs no rule. */
export function advance(checkpoint: Checkpoint, news: readonly Stretch[]): Checkpoint {
  const all = [...checkpoint.plays, ...news];
  const last = all.findLastIndex(({ events }) => events.some(startsStep));
  const plays = all.slice(last + 1).filter((stretch) => 'action' in stretch);
  const crossing = all[last]?.events;
  if (!crossing) return { stepStart: checkpoint.stepStart, opening: checkpoint.opening, plays };

  const split = crossing.findLastIndex(startsStep) + 1;
  const stepStart = stateOf({ stepStart: checkpoint.stepStart, opening: checkpoint.opening, plays: [] });
  for (const { events } of all.slice(0, last)) for (const event of events) evolve(stepStart, event);
  for (const event of crossing.slice(0, split)) evolve(stepStart, event);
  return { stepStart, opening: crossing.slice(split), plays };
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
  compare(referee.start(loggedDice(opening), mannerOf(opening)), opening);
  for (const play of plays) replay(referee, play);
  return referee;
}

/** Plays a logged action with its logged dice, and insists on its logged events. */
export function replay(referee: Referee, { side, action, events }: Play): void {
  const refusal = referee.refuse(side, action);
  if (refusal) throw new RulesDiffer(`its ${action.type} is against ${refusal.rule}`);
  compare(referee.apply(side, action, loggedDice(events), mannerOf(events)), events);
}

/** How logged events were played. */
export function mannerOf(events: readonly Event[]): Manner {
  const [first, last] = [events[0], events.at(-1)];
  return {
    tableDice: last?.type === 'asked' && last.kind === 'roll',
    expired: first?.type === 'time-expired' ? first.per : undefined,
  };
}

function loggedDice(events: readonly Event[]): Dice {
  const drawn = events.find((event) => event.type === 'measure-drawn');
  const rolls = events.filter((event) => event.type === 'rolled').filter(({ entered }) => !entered);
  return (call) => {
    if (call.secret) return [Math.max(1, MEASURES.findIndex(({ id }) => id === drawn?.measure) + 1)];
    const roll = rolls.shift();
    if (roll?.for !== call.for || roll.sides !== call.sides || roll.values.length !== call.count) {
      throw new RulesDiffer(`the log has no ${call.for} roll where the rules ask for one`);
    }
    return roll.values;
  };
}

export function compare(rerun: readonly Event[], logged: readonly Event[]): void {
  const index = rerun.findIndex((event, at) => !logged[at] || !holdsFacts(event, logged[at]));
  if (index < 0 && rerun.length === logged.length) return;
  const [ours, theirs] = [rerun[index]?.type, logged[index < 0 ? rerun.length : index]?.type];
  throw new RulesDiffer(
    ours === theirs
      ? `its ${ours} event would come out otherwise`
      : `it has ${theirs ?? 'nothing'} where the rules give ${ours ?? 'nothing'}`,
  );
}

/** Prose, citations and fields added since the log was written are no difference. */
function holdsFacts(rerun: unknown, logged: unknown): boolean {
  if (rerun === logged) return true;
  if (typeof rerun !== 'object' || typeof logged !== 'object' || !rerun || !logged) return false;
  if (Array.isArray(logged))
    return (
      logged.length === (rerun as unknown[]).length &&
      logged.every((fact, at) => holdsFacts((rerun as unknown[])[at], fact))
    );
  const [ours, theirs] = [rerun as Record<string, unknown>, logged as Record<string, unknown>];
  for (const key in theirs) {
    if (key === 'because' || key === 'rule' || key === 'reused') continue;
    if (!holdsFacts(ours[key], theirs[key])) return false;
  }
  return true;
}
