/** Taking an action back. Whether one can be is decided from public events alone, so it betrays no secret. */

import { restoration } from '../rules/referee/restore.js';
import { isUntimed } from '../rules/state/actions.js';
import type { Event } from '../rules/state/events.js';
import type { Side } from '../rules/state/words.js';
import { isPlay, type LoggedAction, type StoredEntry } from './entry.js';
import type { Match } from './match.js';

/** The last action that still stands, where its coach may take it back. */
export interface Undoable {
  readonly side: Side;
  readonly seq: number;
  /** The milliseconds that it put on his clock. */
  readonly timeGained: number;
  /** What he could take back after it. */
  readonly earlier: Undoable | null;
}

/** These leave the board as it is. */
const ASIDES: readonly LoggedAction['type'][] = ['reissue-token', 'pause', 'resume', 'add-time', 'release'];

function isFinal(event: Event): boolean {
  switch (event.type) {
    case 'rolled':
    case 'measure-drawn':
    case 'measure-declared':
    case 'play-declared':
    case 'match-ended':
      return true;
    // Real dice may be on the table before anyone enters them.
    case 'asked':
      return event.kind === 'roll';
    default:
      return false;
  }
}

export function undoableAfter(
  before: Undoable | null,
  { seq, by: { kind, side }, action, events }: StoredEntry,
  timeGained: number,
): Undoable | null {
  if (action.type === 'undo') return before?.earlier ?? null;
  if (!isPlay(action)) return ASIDES.includes(action.type) ? before : null;
  if (kind !== 'coach' || !side || isUntimed(action) || events.some(isFinal)) return null;
  return { side, seq, timeGained, earlier: before?.side === side ? before : null };
}

/** `earlier` is the match just before the entry that is taken back. */
export function eventsOfUndo(side: Side, earlier: Match): Event[] {
  return [{ type: 'undone', side, seq: earlier.seq + 1 }, ...restoration(earlier.checkpoint)];
}
