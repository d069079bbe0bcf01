/** Looking back at a match: reading it, seeing it, and weighing its dice. */

import { type Static, Type } from '@sinclair/typebox';
import type { Caller, Seat } from '../access/caller.js';
import { CoachLuck, luckOf } from '../analysis/review/luck.js';
import { luckAsText } from '../analysis/review/luck-words.js';
import { pitchAsSvg } from '../analysis/review/pitch-svg.js';
import { pitchAsText } from '../analysis/review/pitch-text.js';
import { oneLine, withNames } from '../analysis/review/sentences.js';
import { offsetOf, PageOf, type PageQuery } from '../requests/page.js';
import { malformed } from '../requests/problem.js';
import { rulesetOf } from '../rules/rulesets/rulesets.js';
import { everyone } from '../rules/state/board.js';
import { EVENTS } from '../rules/state/events.js';
import { Shape } from '../shapes/define.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import type { Entry } from './entry.js';
import type { Match } from './match.js';
import type { MatchBook } from './match-book.js';
import { matchAt } from './read.js';
import { type Filter, sift, startOf, TranscriptEntry, transcribe, transcriptAsText } from './review-transcript.js';
import { optionsInWords } from './review-words.js';
import { tableOf } from './table.js';
import { decisionInReview, showEntry, viewOf } from './views.js';

export const Transcript = Shape('Transcript', 'A match, or part of one, in plain sentences.', {
  seq: Type.Integer({ description: "The match's last entry." }),
  ...PageOf(TranscriptEntry).properties,
  text: Type.String({ description: 'The same items as one text.' }),
});

export const PitchPicture = Shape('PitchPicture', 'The pitch, the dugouts and the score just after an entry.', {
  seq: Type.Integer(),
  svg: Type.String({ description: 'A whole SVG document, which loads nothing and runs nothing.' }),
  text: Type.String({ description: 'For a font of fixed width.' }),
});

export const Luck = Shape('Luck', "How each coach's dice fell, and how unusual that is.", {
  seq: Type.Integer({ description: 'The last entry that it counts.' }),
  home: CoachLuck,
  away: CoachLuck,
  text: Type.String({ description: 'The whole report, with what it cannot show.' }),
});

export type TranscriptQuery = Omit<Filter, 'types'> & PageQuery & { type?: string; after?: number };

const EVENT_TYPES: readonly string[] = EVENTS.map(({ properties }) => properties.type.const).sort();

function typesIn(list: string): string[] {
  const types = list.split(',').map((type) => type.trim());
  if (types.every((type) => EVENT_TYPES.includes(type))) return types;
  throw malformed({
    pointer: '/type',
    detail: `must be one or more, with commas between, of ${EVENT_TYPES.join(', ')}`,
  });
}

export async function readTranscript(
  { book }: MatchContext,
  caller: Caller,
  id: string,
  { type, cursor, after = 0, limit, ...filter }: TranscriptQuery,
): Promise<Static<typeof Transcript>> {
  const match = await book.latest(id);
  const seat = admit(match, caller);
  const types = type === undefined ? undefined : typesIn(type);
  // A mistyped player would otherwise look like one who did nothing.
  const players = everyone(viewOf(match, seat).state).map((player) => player.id);
  if (filter.player && !players.includes(filter.player))
    throw malformed({ pointer: '/player', detail: `must be a player of this match: ${players.join(', ')}` });

  const log = await logOf(book, match, seat);
  const found = sift(transcribe(log, cursor === undefined ? after : offsetOf(cursor)), { ...filter, types });
  const items = found.slice(0, limit);
  const next = items.length < found.length ? String(items.at(-1)?.seq) : null;
  return { seq: match.seq, items, next, text: transcriptAsText(startOf(log), items, next) };
}

export async function picturePitch(
  { book }: MatchContext,
  caller: Caller,
  id: string,
  at?: number,
): Promise<Static<typeof PitchPicture>> {
  const latest = await book.latest(id);
  const seat = admit(latest, caller);
  const match = await matchAt(book, latest, at);
  const { seq, state } = viewOf(match, seat, latest);
  const { question } = tableOf(match);
  const decision = question && decisionInReview(question, latest, seat);
  const log = await logOf(book, latest, seat, seq);
  const [entry] = sift(transcribe(log, seq - 1));
  const lines = entry?.lines.filter(({ repeated }) => !repeated) ?? [];
  const scene = {
    seq,
    state,
    headline: entry?.headline ?? '',
    happened: lines.map(({ text }) => text),
    events: lines.map(({ event }) => event),
    waiting: decision && oneLine(`Waiting for ${decision.side}: ${withNames(decision.prompt, state)}`),
    options: decision ? optionsInWords(decision) : [],
  };
  return { seq, svg: pitchAsSvg(scene), text: pitchAsText(scene) };
}

export async function weighLuck({ book }: MatchContext, caller: Caller, id: string): Promise<Static<typeof Luck>> {
  const match = await book.latest(id);
  const seat = admit(match, caller);
  const log = await logOf(book, match, seat);
  const [state, events] = [startOf(log), log.flatMap((entry) => entry.events)];
  const rules = rulesetOf(state.ruleset);
  const luck = { home: luckOf('home', events, rules), away: luckOf('away', events, rules) };
  return { seq: match.seq, ...luck, text: luckAsText(state, luck) };
}

async function logOf(book: MatchBook, latest: Match, seat: Seat, last = latest.seq): Promise<Entry[]> {
  return (await book.entries(latest.id, 1, last)).map((entry) => showEntry(entry, latest, seat));
}
