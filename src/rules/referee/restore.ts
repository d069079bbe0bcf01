/**
 * Going back without erasing anything. A rewind, an undo, a fork and a restart are all the same run of events: the state at the
 * start of a step, and then that step played again. So a log is only ever folded forward.
 */

import type { Event } from '../state/events.js';
import { copyState, type State, type Team } from '../state/state.js';
import { SIDES } from '../state/words.js';
import { type Checkpoint, mannerOf, type Play, type Stretch, startsStep } from './checkpoint.js';
import { byFace } from './dice.js';
import { type Dice, type Manner, Referee } from './referee.js';

export function withoutHand({ specialPlays: _picked, desperateMeasure: _drawn, ...known }: Team): Team {
  return known;
}

/** As `withoutHand`, but in place, which saves a second copy. */
export function forgetHand(team: Team): void {
  team.specialPlays = team.desperateMeasure = undefined;
}

function stepStartOf(state: State): Event[] {
  const hands = SIDES.map((side): Event => {
    const { specialPlays: plays = [], desperateMeasure: measure } = state[side];
    return { type: 'hand-restored', side, plays, ...(measure && { measure }) };
  });
  const known = { ...state, home: withoutHand(state.home), away: withoutHand(state.away) };
  return [
    { type: 'state-restored', state: known },
    ...hands,
    { type: 'step-began', step: state.step, phase: state.phase },
  ];
}

function flatten({ stepStart, opening, plays }: Checkpoint, isOld: (values: number[]) => boolean): Event[] {
  const again = plays.flatMap(({ side, action, events }): Event[] => [{ type: 'replayed', side, action }, ...events]);
  const marked = [...opening, ...again].map((event) =>
    event.type === 'rolled' && (event.entered || isOld(event.values)) ? { ...event, reused: true } : event,
  );
  return [...stepStartOf(stepStart), ...marked];
}

/** The events that bring any match to a checkpoint, exactly as it was. No rule is run. */
export function restoration(checkpoint: Checkpoint): Event[] {
  return flatten(checkpoint, () => true);
}

export function restores(events: readonly Event[]): boolean {
  return events.some(({ type }) => type === 'state-restored');
}

/** Cuts a restoration back into the plays that it replays. */
export function stretchesOf(events: readonly Event[]): Stretch[] {
  const stretches: (Partial<Play> & { events: Event[] })[] = [{ events: [] }];
  for (const event of events) {
    if (event.type === 'replayed') stretches.push({ side: event.side, action: event.action, events: [] });
    else stretches.at(-1)?.events.push(event);
  }
  return stretches;
}

/**
 * Plays a step again under today's rules, for as long as its logged actions are still legal. Its logged dice are used
 * again by purpose, so that a change of rules is no second chance; `fresh` gives any more that are needed.
 */
export function restart(
  { stepStart, opening, plays }: Checkpoint,
  fresh: Dice,
  tableDice = false,
): { events: Event[]; referee: Referee } {
  const rolls = [opening, ...plays.map(({ events }) => events)]
    .flat()
    .filter((event) => event.type === 'rolled')
    .filter(({ entered }) => !entered);
  const old = new Set(rolls.map(({ values }) => values));
  const dice: Dice = (call) => {
    const index = rolls.findIndex(
      (roll) => roll.for === call.for && roll.sides === call.sides && roll.values.length === call.count,
    );
    return index < 0 ? fresh(call) : byFace(rolls.splice(index, 1), 1).values;
  };

  const manner = (events: readonly Event[]): Manner => ({ ...mannerOf(events), ...(tableDice && { tableDice }) });

  const referee = new Referee(copyState(stepStart));
  const again = { stepStart, opening: referee.start(dice, manner(opening)), plays: [] as Play[] };
  for (const { side, action, events } of plays) {
    if ((again.plays.at(-1)?.events ?? again.opening).some(startsStep) || referee.refuse(side, action)) break;
    // Entered dice count only for what they were rolled for.
    const rolled = events.find((event) => event.type === 'rolled');
    if (action.type === 'roll' && rolled?.for !== referee.question?.dice?.for) break;
    again.plays.push({ side, action, events: referee.apply(side, action, dice, manner(events)) });
  }
  return { events: flatten(again, (values) => old.has(values)), referee };
}
