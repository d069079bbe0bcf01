/** How long a log may grow, and how many may follow logs at once. */

import type { Caller } from '../access/caller.js';
import { Problem } from '../requests/problem.js';
import type { Draft } from './entry.js';
import type { Match } from './match.js';

export const MOST_ENTRIES = 5000;
/** Kept for the commissioner and the organiser, once the coaches have used up theirs. */
export const ENTRIES_FOR_RULINGS = 500;

export const STREAMS_PER_CREDENTIAL = 1000;
export const STREAMS_PER_REPLICA = 10_000;
/** How long a reader may take over one entry before it is dropped. It can resume from the last that it has. */
export const STALL_MS = 30_000;
const RETRY_SECONDS = 10;

/** For an entry that does not end the match. Bots and the clock only ever play towards the end, so they need no limit. */
export function requireRoom({ seq }: Match, { by: { kind } }: Pick<Draft, 'by'>): void {
  const rules = kind === 'commissioner' || kind === 'organiser';
  const limit = rules ? MOST_ENTRIES + ENTRIES_FOR_RULINGS : MOST_ENTRIES;
  if (seq < limit || !(rules || kind === 'coach')) return;
  const wayOut = rules
    ? 'A live match can still be awarded or voided.'
    : 'Concede, or ask a commissioner for a ruling. A fork plays on from here with a new log.';
  throw new Problem('limit-reached', `The limit is ${limit} entries in a match. ${wayOut}`);
}

/** Counts one replica's streams and subscriptions. */
export class OpenStreams {
  readonly #byCredential = new Map<string, number>();
  #count = 0;

  get count(): number {
    return this.#count;
  }

  /** Returns a function that gives the place up, and that may be called twice. */
  open({ id }: Caller): () => void {
    if (this.#count >= STREAMS_PER_REPLICA)
      throw tooMany(`${STREAMS_PER_REPLICA} open streams on a replica. Try again in ${RETRY_SECONDS} s.`);
    if ((this.#byCredential.get(id) ?? 0) >= STREAMS_PER_CREDENTIAL)
      throw tooMany(`${STREAMS_PER_CREDENTIAL} open streams for one key or token. Close one first.`);
    this.#add(id, 1);
    let open = true;
    return () => {
      if (open) this.#add(id, -1);
      open = false;
    };
  }

  #add(id: string, change: number): void {
    this.#count += change;
    const count = (this.#byCredential.get(id) ?? 0) + change;
    if (count > 0) this.#byCredential.set(id, count);
    else this.#byCredential.delete(id);
  }
}

function tooMany(limit: string): Problem {
  return new Problem('rate-limited', `The limit is ${limit}`, { retryAfter: RETRY_SECONDS });
}
