/** What an entry does to a match's clock. */

import { afterUndo, type Clock, startsPeriod, stopped, toppedUp, withTime } from './clock.js';
import { isPlay, type StoredEntry } from './entry.js';
import type { Match } from './match.js';

/**
 * `paused` is the match's after the entry, and `undoable` the one before it. `gained` is the time that the entry gave
 * the side that made it.
 */
export function clockAfter(
  before: Clock,
  entry: StoredEntry,
  { bots, paused, undoable }: Pick<Match, 'bots' | 'paused' | 'undoable'>,
): { clock: Clock; gained: number } {
  const now = Date.parse(entry.at);
  const charged = stopped(before, now);
  const clock = adjusted(charged, entry, undoable?.timeGained ?? 0);

  const last = entry.events.findLast(({ type }) => type === 'asked' || type === 'match-ended');
  const awaited = last ? (last.type === 'asked' ? last.side : null) : clock.awaited;
  // A bot is late only when the service is, so it has no deadline.
  const runs = awaited !== null && !bots[awaited] && !paused && !clock.paused;
  const { side } = entry.by;
  return {
    clock: { ...clock, awaited, deadline: runs ? now + clock.left[awaited] : null },
    gained: side ? clock.left[side] - charged.left[side] : 0,
  };
}

function adjusted(clock: Clock, { by, action, events }: StoredEntry, gainedByLastAction: number): Clock {
  switch (action.type) {
    case 'pause':
    case 'resume':
      return { ...clock, paused: action.type === 'pause' };
    case 'add-time':
      return withTime(clock, action.side, action.seconds * 1000);
    case 'rewind':
      return toppedUp(clock);
    case 'undo':
      return by.side ? afterUndo(clock, by.side, gainedByLastAction) : clock;
    default:
      return isPlay(action) && events.some((event) => startsPeriod(clock, event)) ? toppedUp(clock) : clock;
  }
}
