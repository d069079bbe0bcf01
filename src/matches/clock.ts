/** A match's clock. It is a fold of the entries' times and public events, so a deadline betrays no secret (DM-13). */

import { type Static, Type } from '@sinclair/typebox';
import { malformed } from '../requests/problem.js';
import type { Event } from '../rules/state/events.js';
import { ClockPeriod, other, SIDES, type Side } from '../rules/state/words.js';
import { Nullable, noted, Shape, Time } from '../shapes/define.js';

/** TURN-5 */
const TURN_SECONDS = 240;
const MOST_HOURS = 30 * 24;

export const Seconds = (description: string) => Type.Integer({ minimum: 1, maximum: MOST_HOURS * 3600, description });

export const ClockChoice = Shape('ClockChoice', 'A time limit, in `seconds` or in `hours`.', {
  per: ClockPeriod,
  seconds: Type.Optional(Seconds(`The limit. A turn has ${TURN_SECONDS} if none is given.`)),
  hours: Type.Optional(Type.Integer({ minimum: 1, maximum: MOST_HOURS, description: 'The limit, for play by post.' })),
});
export type ClockChoice = Static<typeof ClockChoice>;

export const TimeLimit = Shape('TimeLimit', 'How long a side has.', { per: ClockPeriod, seconds: Type.Integer() });
export type TimeLimit = Static<typeof TimeLimit>;

export const ClockView = Shape('MatchClock', "A match's clock, as of the view's entry.", {
  ...TimeLimit.properties,
  deadline: noted(
    Nullable(Time('When the default is played.')),
    'Null while the clock is paused, while a bot decides, and once the match is over.',
  ),
  paused: Type.Boolean({ description: 'True from a pause until it is resumed, and from a rewind until its release.' }),
  secondsLeft: Shape('SecondsLeft', "Each side's time when the entry was made.", {
    home: Type.Number(),
    away: Type.Number(),
  }),
});
export type ClockView = Static<typeof ClockView>;

/** Times are in milliseconds. */
export interface Clock extends TimeLimit {
  readonly left: Readonly<Record<Side, number>>;
  readonly awaited: Side | null;
  /** By a commissioner's `pause`. A rewind holds the whole match instead. */
  readonly paused: boolean;
  readonly deadline: number | null;
}

export function limitOf({ per, seconds, hours }: ClockChoice): TimeLimit {
  if (seconds && hours) throw malformed({ pointer: '/clock', detail: 'takes `seconds` or `hours`, not both' });
  if (per === 'decision' && !seconds && !hours)
    throw malformed({ pointer: '/clock/hours', detail: 'is required for a limit per decision' });
  return { per, seconds: hours ? hours * 3600 : (seconds ?? TURN_SECONDS) };
}

export function newClock({ per, seconds }: TimeLimit): Clock {
  const left = { home: seconds * 1000, away: seconds * 1000 };
  return { per, seconds, left, awaited: null, paused: false, deadline: null };
}

/** Charges the deciding side for the time up to `now`. */
export function stopped(clock: Clock, now: number): Clock {
  const { awaited, deadline, left } = clock;
  if (!awaited || deadline === null) return clock;
  // A replica whose own clock is behind must not hand time back.
  return { ...withTime(clock, awaited, Math.min(0, deadline - now - left[awaited])), deadline: null };
}

export function withTime(clock: Clock, side: Side, more: number): Clock {
  return { ...clock, left: { ...clock.left, [side]: Math.max(0, clock.left[side] + more) } };
}

/** Added time that takes a side above the limit is kept until it is used. */
export function toppedUp(clock: Clock, sides: readonly Side[] = SIDES): Clock {
  return sides.reduce((it, side) => withTime(it, side, Math.max(0, it.seconds * 1000 - it.left[side])), clock);
}

/** An undo takes back the time that the action gained, or a coach could stall for ever. It costs his opponent none. */
export function afterUndo(clock: Clock, side: Side, gained: number): Clock {
  return toppedUp(withTime(clock, side, -gained), [other(side)]);
}

/** Between turns each step, such as a set-up, is timed as a turn is. */
export function startsPeriod({ per }: TimeLimit, event: Event): boolean {
  if (per === 'decision') return event.type === 'asked';
  return event.type === 'turn-started' || (event.type === 'step-began' && event.phase !== 'turn');
}

export function isOverdue({ clock }: { clock: Clock | null }, now: Date): boolean {
  return clock !== null && clock.deadline !== null && clock.deadline <= now.getTime();
}

export function deadlineOf(clock: Clock | null): string | null {
  return clock?.deadline ? new Date(clock.deadline).toISOString() : null;
}

export function showClock(clock: Clock, matchPaused: boolean): ClockView {
  const { per, seconds, left, awaited } = clock;
  const paused = awaited !== null && (clock.paused || matchPaused);
  const secondsLeft = { home: left.home / 1000, away: left.away / 1000 };
  return { per, seconds, deadline: deadlineOf(clock), paused, secondsLeft };
}
