/** Which turn an event belongs to. */

import type { Event } from '../../rules/state/events.js';
import type { State } from '../../rules/state/state.js';
import type { Side } from '../../rules/state/words.js';

/** Between turns there is no side and no turn. A bonus turn has a side, and no number. */
export interface Period {
  readonly half: number;
  readonly side: Side | null;
  readonly turn: number | null;
}

export function betweenTurns(half: number): Period {
  return { half, side: null, turn: null };
}

export function periodOf(state: State): Period {
  const { half, active: side, phase, bonusTurn } = state;
  if (!side || (phase !== 'turn' && !bonusTurn)) return betweenTurns(half);
  return { half, side, turn: bonusTurn ? null : state[side].turn };
}

/** The period of an event, given that of the one before. A turn lasts until the next turn, drive or half begins. */
export function periodAt(event: Event, before: Period): Period {
  switch (event.type) {
    case 'state-restored':
      return periodOf(event.state);
    case 'half-started':
      return betweenTurns(event.half);
    case 'drive-started':
      return betweenTurns(before.half);
    case 'step-began':
      return event.step === 'kick-landing' ? betweenTurns(before.half) : before;
    case 'turn-started':
      return { half: before.half, side: event.side, turn: event.bonus ? null : event.turn };
    case 'turn-missed':
      return { half: before.half, side: event.side, turn: event.turn };
    default:
      return before;
  }
}

export function halfName(half: number): string {
  return ['First half', 'Second half'][half - 1] ?? 'Overtime';
}

export function periodName({ half, side, turn }: Period): string {
  if (!side) return `${halfName(half)}, before a kick-off`;
  return `${halfName(half)}, ${side}'s ${turn === null ? 'bonus turn' : `turn ${turn}`}`;
}
