import type { Caller, Seat } from '../access/caller.js';
import type { Link } from '../store/match-traffic.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';
import type { Entry } from './entry.js';
import { STALL_MS } from './limits.js';
import type { Match } from './match.js';
import { isFinished } from './match.js';
import { showEntry } from './views.js';

/** How long a reader sleeps without a notice. It bounds the delay that a lost one can cause. */
export const PATIENCE_MS = 10_000;
const BATCH = 200;

/** Entries in order. Null stands for a quiet spell, in which a transport may send its heartbeat. */
export type Feed = AsyncGenerator<Entry | null, void>;

/** A transport's end of a feed. */
export interface Reader {
  /** Aborted when it has gone. */
  readonly left: AbortSignal;
  /** Cuts its connection. */
  drop(): void;
}

/**
 * Every entry after `after`, old and new, until the match ends or the reader leaves. A refusal comes at once, and not
 * from the feed. Null means that the match is over and there is nothing more to send.
 */
export async function followMatch(
  context: MatchContext,
  caller: Caller,
  id: string,
  after: number,
  reader: Reader,
): Promise<Feed | null> {
  const { match } = await look(context, caller, id);
  if (allSent(match, after) || reader.left.aborted) return null;
  const close = context.streams.open(caller);
  // A feed that is never read never reaches its `finally`.
  reader.left.addEventListener('abort', close);
  return paced(feed(context, caller, id, after, reader.left), reader, close);
}

/** Nothing is read for a reader until it has taken the last entry, so one that stalls holds a batch at most, and not for long. */
async function* paced(entries: Feed, { left, drop }: Reader, close: () => void): Feed {
  let stall: NodeJS.Timeout | undefined;
  const forget = (): void => clearTimeout(stall);
  left.addEventListener('abort', forget);
  try {
    for await (const entry of entries) {
      if (left.aborted) return;
      stall = setTimeout(drop, STALL_MS);
      yield entry;
      forget();
    }
  } finally {
    forget();
    close();
  }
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

/** Returns the log's last entry, or nothing if the match is over. A sleeping reader keeps no more of a match than that. */
async function* catchUp(
  context: MatchContext,
  caller: Caller,
  id: string,
  after: number,
): AsyncGenerator<Entry, Link | null> {
  const { match, seat } = await look(context, caller, id);
  for (let sent = after; sent < match.seq; sent += BATCH) {
    const entries = await context.book.entries(id, sent + 1, Math.min(match.seq, sent + BATCH));
    for (const entry of entries) yield showEntry(entry, match, seat);
  }
  return isFinished(match) ? null : { id, seq: match.seq, hash: match.hash };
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

  const sleep = () =>
    new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      interruptSleep = () => {
        clearTimeout(timer);
        resolve();
      };
    });

  try {
    for (let sent = after; !ends.some(({ aborted }) => aborted); ) {
      woken = false;
      const head = yield* catchUp(context, caller, id, sent);
      if (!head) return;
      sent = Math.max(sent, head.seq);
      while (!woken) {
        await sleep();
        if (woken) break;
        yield null;
        await context.authenticator.confirm(caller);
        if (!(await context.book.endsWith(head))) break;
      }
    }
  } finally {
    unwatch();
    for (const signal of ends) signal.removeEventListener('abort', wake);
  }
}
