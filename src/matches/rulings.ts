/** A commissioner's rulings. Each is one more entry, and nothing is erased. */

import type { Static } from '@sinclair/typebox';
import type { Caller } from '../access/caller.js';
import type { Idempotency } from '../requests/idempotency.js';
import { Problem } from '../requests/problem.js';
import { stateOf } from '../rules/referee/checkpoint.js';
import { restoration } from '../rules/referee/restore.js';
import type { Event } from '../rules/state/events.js';
import { Shape } from '../shapes/define.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import { Entry, type Ruling } from './entry.js';
import { isFinished, type Match } from './match.js';
import { showEntry, View, viewOf } from './views.js';

export const Ruled = Shape('RuledMatch', 'The new view, with the entry that the ruling made.', {
  ...View.properties,
  entry: Entry,
});
export type Ruled = Static<typeof Ruled>;

export async function makeRuling(
  { book }: MatchContext,
  caller: Caller,
  id: string,
  ruling: Ruling,
  idempotency?: Idempotency,
): Promise<Ruled> {
  const latest = await book.latest(id);
  admit(latest, caller, 'rule');
  // An entry that is not yet written cannot be read as it will be.
  const unwritten = ruling.type === 'rewind' && ruling.seq > latest.seq && refuseRuling(latest, ruling);
  if (unwritten) throw new Problem('illegal-ruling', unwritten);
  // The past never changes, so it can be read before the race to write.
  const earlier = ruling.type === 'rewind' ? await book.asOf(id, ruling.seq) : undefined;
  const { match, entry } = await book.write(id, {
    idempotency,
    draft(each) {
      const fault = refuseRuling(each, ruling);
      if (fault) throw new Problem('illegal-ruling', fault);
      return {
        by: { kind: 'commissioner', side: null },
        action: ruling,
        events: eventsOfRuling(each, ruling, earlier),
      };
    },
  });
  return { ...viewOf(match, 'spectator'), entry: showEntry(entry, match, 'spectator') };
}

export function refuseRuling(match: Match, ruling: Ruling): string | undefined {
  if (ruling.reason.trim() === '') return 'A ruling needs a reason, which both coaches will see.';
  if (ruling.type === 'pause' || ruling.type === 'resume' || ruling.type === 'add-time')
    return refuseClockRuling(match, ruling.type);
  if (ruling.type === 'release' && (!match.paused || isFinished(match)))
    return 'The match is not paused. Only a rewind pauses it. To start a paused clock, send `resume`.';
  if (ruling.type === 'rewind' && isFinished(match)) {
    return 'The match is over and its dice are revealed, so it cannot be played on. Award a result, void it, or fork it.';
  }
  if (ruling.type === 'rewind' && ruling.seq >= match.openedAt) {
    return `The open decision dates from entry ${match.openedAt}. Rewind to an entry before that.`;
  }
  if (ruling.type !== 'award' || !ruling.score) return undefined;
  const { home, away } = ruling.score;
  const leader = home === away ? 'draw' : home > away ? 'home' : 'away';
  return leader === 'draw' || leader === ruling.outcome
    ? undefined
    : `A score of ${home}-${away} is a win for ${leader}. Change the score or the outcome.`;
}

function refuseClockRuling(match: Match, type: 'pause' | 'resume' | 'add-time'): string | undefined {
  const { clock } = match;
  if (!clock) return 'The match has no clock. A clock is chosen when a match is made.';
  if (isFinished(match)) return 'The match is over, so its clock has stopped for good.';
  if (type === 'pause' && clock.paused) return 'The clock is paused already.';
  if (type !== 'resume' || clock.paused) return undefined;
  return match.paused ? 'It is a rewind that holds the clock. Send `release`.' : 'The clock is not paused.';
}

/** `earlier` is the match at the entry that a rewind goes back to. */
export function eventsOfRuling(match: Match, ruling: Ruling, earlier: Match | undefined): Event[] {
  const ruled = { type: 'ruled', ruling: ruling.type, reason: ruling.reason } as const;
  if (ruling.type === 'release' || ruling.type === 'pause' || ruling.type === 'resume') return [ruled];
  if (ruling.type === 'add-time') return [{ ...ruled, side: ruling.side, seconds: ruling.seconds }];
  if (ruling.type === 'rewind')
    return [{ ...ruled, seq: ruling.seq }, ...(earlier ? restoration(earlier.checkpoint) : [])];

  const { home, away } = stateOf(match.checkpoint);
  const score = { home: home.score, away: away.score };
  if (ruling.type === 'void') return [ruled, { type: 'match-ended', result: { winner: null, kind: 'void', score } }];
  const winner = ruling.outcome === 'draw' ? null : ruling.outcome;
  return [ruled, { type: 'match-ended', result: { winner, kind: 'awarded', score: ruling.score ?? score } }];
}
