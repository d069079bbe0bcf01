import type { Caller } from '../access/caller.js';
import { MAX_PAGE, offsetOf, type Page, type PageQuery } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import type { Entry } from './entry.js';
import { showEntry, type View, viewOf } from './views.js';

export async function viewMatch({ book }: MatchContext, caller: Caller, id: string, at?: number): Promise<View> {
  const latest = await book.latest(id);
  const seat = admit(latest, caller);
  if (at === undefined || at === latest.seq) return viewOf(latest, seat);
  if (at < latest.seq) return viewOf(await book.asOf(id, at), seat);
  throw new Problem('not-found', `The match has no entry ${at}. Its last is ${latest.seq}.`, { seq: latest.seq });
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
