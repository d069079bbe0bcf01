/** What a viewer may see. Every route, stream and error that shows part of a match gets it from here. */

import { type Static, Type } from '@sinclair/typebox';
import { Seat } from '../access/caller.js';
import { tell } from '../analysis/commentary.js';
import { isDeclaration } from '../rules/plays/declarations.js';
import type { Question } from '../rules/referee/game.js';
import { announce, Decision, decisionOf } from '../rules/referee/options.js';
import type { Event } from '../rules/state/events.js';
import { Result, State } from '../rules/state/state.js';
import { Nullable, noted, Shape, Text, Uuid, Words } from '../shapes/define.js';
import { ClockView, showClock } from './clock.js';
import { DiceProof } from './dice.js';
import { Bots, type Entry, Origin, type StoredEntry, type ToldEvent } from './entry.js';
import { isFinished, type Match } from './match.js';
import { hideInEntry, hideInState, type Sight } from './secrets.js';
import { tableOf } from './table.js';

export const MatchStatus = Words('MatchStatus', 'Whether a match has its result.', ['in-progress', 'finished']);
export type MatchStatus = Static<typeof MatchStatus>;

export const ExternalId = Text(200, "The caller's own id for it. It need not be unique.");

export const View = Shape('MatchView', 'A match as one caller may see it.', {
  id: Uuid("The match's id."),
  externalId: Nullable(ExternalId),
  seq: Type.Integer({ description: 'The last entry that it shows. Send it back as `expectedSeq`.' }),
  hash: Type.String({ description: "That entry's hash. Keep it, and you can show later if the log was rewritten." }),
  status: MatchStatus,
  seat: noted(Seat, 'Whose view this is. An API key sees what a spectator does.'),
  bots: Bots,
  paused: Type.Boolean({
    description: 'True from a rewind until its release. Bots and the clock wait meanwhile; coaches may act.',
  }),
  clock: noted(Nullable(ClockView), 'Null where the match has no time limit.'),
  canUndo: Type.Boolean({ description: 'Whether this seat may take back its last action, with `undo`.' }),
  origin: noted(Nullable(Origin), 'Null unless it is a fork.'),
  dice: DiceProof,
  state: State,
  decision: noted(Nullable(Decision), 'Null once the match is finished.'),
  result: Nullable(Result),
});
export type View = Static<typeof View>;

export function statusOf({ result }: State): MatchStatus {
  return result ? 'finished' : 'in-progress';
}

/** Until the match ends, a secret reaches its own seat only. Any API key, the admin's too, is a spectator. */
export function sightOf(match: Match, seat: Seat): Sight {
  return (side) => side === seat || isFinished(match);
}

/** `latest` is where the match has got to since, which may have opened its secrets. */
export function viewOf(match: Match, seat: Seat, latest = match): View {
  const { id, externalId, seq, hash, bots, origin, dice } = match;
  const { question, state: board } = tableOf(match);
  const state = hideInState(board, sightOf(latest, seat));
  const decision = question && decisionFor(question, seat);
  return {
    id,
    externalId,
    seq,
    hash,
    status: statusOf(state),
    seat,
    bots,
    paused: match.paused && !isFinished(match),
    clock: match.clock && showClock(match.clock, match.paused),
    canUndo: match.undoable?.side === seat,
    origin,
    dice,
    state,
    decision,
    result: state.result,
  };
}

export function decisionFor(question: Question, seat: Seat): Decision {
  return question.side === seat ? decisionOf(question) : announce(question);
}

/** For a review, which may see a coach's options. They follow from the board, apart from those that a secret gives. */
export function decisionInReview(question: Question, latest: Match, seat: Seat): Decision {
  if (sightOf(latest, seat)(question.side)) return decisionOf(question);
  return decisionOf(
    question,
    question.offers.filter(({ action }) => !isDeclaration(action)),
  );
}

/** An entry as a seat may see it once the match has reached `match`. */
export function showEntry(entry: StoredEntry, match: Match, seat: Seat): Entry {
  const shown = hideInEntry(entry, sightOf(match, seat));
  return { ...shown, events: showEvents(shown.events) };
}

export function showEvents(events: readonly Event[]): ToldEvent[] {
  return events.map((event) => Object.assign({}, event, { text: tell(event) }));
}
