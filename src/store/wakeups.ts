import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Notices } from './database.js';

/** The least time between two notices. One that follows a lull goes at once. */
const PAUSE_MS = 25;
/** A NOTIFY payload must stay under 8,000 bytes. */
const IDS_PER_NOTICE = 200;

/**
 * Tells readers on every replica that a match has changed. It only wakes them, and they read the log themselves, so a
 * lost notice costs delay and never an entry. Notices go out in batches after the commit, where they slow no write.
 */
export class Wakeups {
  readonly #readers = new EventEmitter().setMaxListeners(0);
  readonly #unsent = new Set<string>();
  readonly #notices: Notices | null;
  /** Heads each notice, because a sender hears its own, and has woken its readers already. */
  readonly #sender = randomUUID();
  #timer: NodeJS.Timeout | undefined;
  #sentAt = 0;

  constructor(notices: Notices | null) {
    this.#notices = notices;
  }

  async start(): Promise<void> {
    const wake = (ids: (string | symbol)[]): void => {
      for (const id of ids) this.#readers.emit(id);
    };
    await this.#notices?.listen(
      (payload) => wake(payload.startsWith(this.#sender) ? [] : payload.split(',').slice(1)),
      () => wake(this.#readers.eventNames()),
    );
  }

  /** Returns a function that stops the watch. */
  watch(matchId: string, wake: () => void): () => void {
    this.#readers.on(matchId, wake);
    return () => this.#readers.off(matchId, wake);
  }

  announce(matchId: string): void {
    this.#readers.emit(matchId);
    if (!this.#notices) return;
    this.#unsent.add(matchId);
    this.#timer ??= setTimeout(() => void this.flush(), Math.max(0, this.#sentAt + PAUSE_MS - performance.now()));
  }

  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sentAt = performance.now();
    const ids = [...this.#unsent];
    this.#unsent.clear();
    while (ids.length > 0)
      await this.#notices?.send([this.#sender, ...ids.splice(0, IDS_PER_NOTICE)].join(',')).catch(() => {});
  }
}
