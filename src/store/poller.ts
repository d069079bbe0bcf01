import type { Logger } from 'pino';
import { isOutage, traceOf } from './database.js';

const POLL_MS = 500;

/** For one piece of a round's work. An outage passes and the work is tried again, so it is only a warning. */
export function logFailure(log: Logger, error: unknown, about: object, message: string): void {
  if (isOutage(error)) log.warn({ reason: String(error), ...about }, message);
  else log.error({ stack: traceOf(error), ...about }, message);
}

/** Looks in the database for work that is due: twice a second, and at once when nudged. Its rounds never overlap. */
export class Poller {
  readonly #sought: string;
  readonly #round: () => Promise<void>;
  readonly #log: Logger;
  #timer: NodeJS.Timeout | undefined;
  #rounds: Promise<void> | undefined;
  #wanted = false;

  /** `sought` names the work, for the log. */
  constructor(sought: string, log: Logger, round: () => Promise<void>) {
    this.#sought = sought;
    this.#log = log;
    this.#round = round;
  }

  get running(): boolean {
    return this.#timer !== undefined;
  }

  start(): void {
    this.#timer = setInterval(() => this.nudge(), POLL_MS);
    this.nudge();
  }

  /** Waits for the round that is under way. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await this.#rounds;
  }

  /** Starts a round, or has one more follow that which is under way. */
  nudge(): void {
    this.#wanted = true;
    this.#rounds ??= this.#runWhileWanted()
      .catch((error: unknown) => this.#log.warn({ reason: String(error) }, `cannot look for ${this.#sought}`))
      .finally(() => {
        this.#rounds = undefined;
      });
  }

  async #runWhileWanted(): Promise<void> {
    while (this.#wanted && this.running) {
      this.#wanted = false;
      await this.#round();
    }
  }
}
