import type { Logger } from 'pino';
import { Problem } from '../requests/problem.js';
import { type Db, traceOf } from '../store/database.js';
import { claimOverdue } from '../store/match-log.js';
import type { MatchBook } from './match-book.js';

const POLL_MS = 500;
const MATCHES_AT_ONCE = 4;
const CLAIM_SECONDS = 3;

/**
 * Moves on the matches whose time has run out while nobody was looking. Deadlines are in the database, so any replica
 * takes them up after a restart. A claim only saves work: if two replicas play the same default, the log takes one.
 */
export class ClockRunner {
  readonly #db: Db;
  readonly #book: MatchBook;
  readonly #log: Logger;
  #poll: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;

  constructor(db: Db, book: MatchBook, log: Logger) {
    this.#db = db;
    this.#book = book;
    this.#log = log;
  }

  start(): void {
    this.#poll = setInterval(() => this.#nudge(), POLL_MS);
    this.#nudge();
  }

  async stop(): Promise<void> {
    clearInterval(this.#poll);
    this.#poll = undefined;
    await this.#round;
  }

  #nudge(): void {
    this.#round ??= this.#playWhileOverdue()
      .catch((error: unknown) => this.#log.warn({ reason: String(error) }, 'cannot look for matches that are overdue'))
      .finally(() => {
        this.#round = undefined;
      });
  }

  async #playWhileOverdue(): Promise<void> {
    while (this.#poll) {
      const ids = await claimOverdue(this.#db, new Date(), MATCHES_AT_ONCE, CLAIM_SECONDS);
      await Promise.all(ids.map((id) => this.#catchUp(id)));
      if (ids.length < MATCHES_AT_ONCE) return;
    }
  }

  /** The book plays what is overdue before it hands a match out. One that fails keeps its claim, and is tried again. */
  async #catchUp(matchId: string): Promise<void> {
    try {
      await this.#book.latest(matchId);
    } catch (error) {
      if (error instanceof Problem && error.code === 'not-found') return;
      this.#log.error({ stack: traceOf(error), matchId }, 'a clock could not play the default');
    }
  }
}
