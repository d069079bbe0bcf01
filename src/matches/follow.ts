import type { Caller, Seat } from '../access/caller.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import type { Entry } from './entry.js';
import type { Match } from './match.js';
import { isFinished } from './match.js';
import { showEntry } from './views.js';

/** How long a reader sleeps without a notice. It bounds the delay that a lost one can cause. */
const PATIENCE_MS = 10_000;
const BATCH = 200;

/** Entries in order. Null stands for a quiet spell, in which a transport may send its heartbeat. */
export type Feed = AsyncGenerator<Entry | null, void>;

/**
 * Every entry after `after`, old and new, until the match ends or `left` is aborted. A refusal comes at once, and not
 * from the feed. Null means that the match is over and there is nothing more to send.
 */
export async function followMatch(
  context: MatchContext,
  caller: Caller,
  id: string,
  after: number,
  left: AbortSignal,
): Promise<Feed | null> {
  const { match } = await look(context, caller, id);
  return allSent(match, after) ? null : feed(context, caller, id, after, left);
}

/** The caller is admitted afresh each time, so a revoked key or a reissued token ends its streams. */
async function look(
  { book, authenticator }: MatchContext,
  caller: Caller,
  id: string,
): Promise<{ match: Match; seat: Seat }> {
  await authenticator.confirm(caller);
  const match = await book.latest(id);
  return { match, seat: admit(match, caller) };
}

function allSent(match: Match, sent: number): boolean {
  return isFinished(match) && sent >= match.seq;
}

async function* feed(context: MatchContext, caller: Caller, id: string, after: number, left: AbortSignal): Feed {
  const ends = [left, context.stopping];
  let woken = false;
  let interruptSleep = (): void => {};
  const wake = (): void => {
    woken = true;
    interruptSleep();
  };
  // The watch starts before the first read, so that nothing falls between the backlog and the news.
  const unwatch = context.wakeups.watch(id, wake);
  for (const signal of ends) signal.addEventListener('abort', wake);

  try {
    for (let sent = after; !ends.some(({ aborted }) => aborted); ) {
      woken = false;
      const { match, seat } = await look(context, caller, id);
      while (sent < match.seq) {
        const last = Math.min(match.seq, sent + BATCH);
        for (const entry of await context.book.entries(id, sent + 1, last)) yield showEntry(entry, match, seat);
        sent = last;
      }
      if (allSent(match, sent)) return;
      if (woken) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, PATIENCE_MS);
        interruptSleep = () => {
          clearTimeout(timer);
          resolve();
        };
      });
      if (!woken) yield null;
    }
  } finally {
    unwatch();
    for (const signal of ends) signal.removeEventListener('abort', wake);
  }
}
