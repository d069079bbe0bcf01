import { type Static, Type } from '@sinclair/typebox';
import type { Caller } from '../access/caller.js';
import { MAX_PAGE, offsetOf, type Page, type PageQuery } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { Decision } from '../rules/referee/options.js';
import { Nullable, noted, Shape } from '../shapes/define.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import type { Entry } from './entry.js';
import type { Match } from './match.js';
import type { MatchBook } from './match-book.js';
import { tableOf } from './table.js';
import { decisionInReview, showEntry, type View, viewOf } from './views.js';

export const At = Type.Optional(Type.Integer({ minimum: 1, description: 'The seq to look at. The last if left out.' }));

export const OptionsAt = Shape('OptionsAt', 'The decision that was open at an entry, with its options.', {
  seq: Type.Integer(),
  decision: noted(Nullable(Decision), 'Null once the match is over.'),
});

/** A match as it was at one of its entries. */
export async function matchAt(book: MatchBook, latest: Match, at = latest.seq): Promise<Match> {
  if (at <= latest.seq) return at === latest.seq ? latest : book.asOf(latest.id, at);
  throw new Problem('not-found', `The match has no entry ${at}. Its last is ${latest.seq}.`, { seq: latest.seq });
}

export async function viewMatch({ book }: MatchContext, caller: Caller, id: string, at?: number): Promise<View> {
  const latest = await book.latest(id);
  const seat = admit(latest, caller);
  return viewOf(await matchAt(book, latest, at), seat, latest);
}

export async function optionsAt(
  { book }: MatchContext,
  caller: Caller,
  id: string,
  at?: number,
): Promise<Static<typeof OptionsAt>> {
  const latest = await book.latest(id);
  const seat = admit(latest, caller);
  const match = await matchAt(book, latest, at);
  const { question } = tableOf(match);
  return { seq: match.seq, decision: question && decisionInReview(question, latest, seat) };
}

export async function readLog(
  { book }: MatchContext,
  caller: Caller,
  id: string,
  query: PageQuery & { after?: number },
): Promise<Page<Entry>> {
  const match = await book.latest(id);
  const seat = admit(match, caller);
  const after = query.cursor === undefined ? (query.after ?? 0) : offsetOf(query.cursor);
  const last = Math.min(match.seq, after + (query.limit ?? MAX_PAGE));
  const entries = after < last ? await book.entries(id, after + 1, last) : [];
  return { items: entries.map((entry) => showEntry(entry, match, seat)), next: last < match.seq ? String(last) : null };
}

/** Refuses a seat token that has been reissued, or whose match is gone, where no match is otherwise opened. */
export async function confirmSeat({ book }: MatchContext, caller: Caller): Promise<void> {
  if (caller.kind === 'seat') admit(await book.latest(caller.matchId), caller);
}
