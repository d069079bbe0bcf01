import type { Logger } from 'pino';
import { Problem } from '../requests/problem.js';
import type { Db } from '../store/database.js';
import { claimOverdue } from '../store/match-log.js';
import { logFailure, Poller } from '../store/poller.js';
import type { MatchBook } from './match-book.js';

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
  readonly #poller: Poller;

  constructor(db: Db, book: MatchBook, log: Logger) {
    this.#db = db;
    this.#book = book;
    this.#log = log;
    this.#poller = new Poller('matches that are overdue', log, () => this.#playOverdue());
  }

  start(): void {
    this.#poller.start();
  }

  stop(): Promise<void> {
    return this.#poller.stop();
  }

  async #playOverdue(): Promise<void> {
    const ids = await claimOverdue(this.#db, new Date(), MATCHES_AT_ONCE, CLAIM_SECONDS);
    if (ids.length === MATCHES_AT_ONCE) this.#poller.nudge();
    await Promise.all(ids.map((id) => this.#catchUp(id)));
  }

  /** The book plays what is overdue before it hands a match out. One that fails keeps its claim, and is tried again. */
  async #catchUp(matchId: string): Promise<void> {
    try {
      await this.#book.latest(matchId);
    } catch (error) {
      if (error instanceof Problem && error.code === 'not-found') return;
      logFailure(this.#log, error, { matchId }, 'a clock could not play the default');
    }
  }
}
