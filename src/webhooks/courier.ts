import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import { type Db, traceOf } from '../store/database.js';
import { bodyOf } from './events.js';
import type { Network } from './guard.js';
import { post } from './post.js';
import { type Claimed, claimDeliveries, prune, recordAttempt, releaseDelivery } from './queue.js';
import { verdictOn } from './retries.js';
import { signedHeaders } from './secrets.js';

const POLL_MS = 500;
const PRUNE_MS = 3_600_000;
const TIMEOUT_MS = 15_000;
const GRACE_MS = 1000;
const AT_ONCE = 500;

/** Sends what is due. All that it owes is in the database, so any replica goes on where another stopped. */
export class Courier {
  readonly #db: Db;
  readonly #allowed: readonly Network[];
  readonly #log: Logger;
  readonly #inFlight = new Map<Claimed, Promise<void>>();
  readonly #cutOff = new AbortController();
  #poll: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #wanted = false;
  #pruneAt = 0;

  constructor(db: Db, allowed: readonly Network[], log: Logger) {
    this.#db = db;
    this.#allowed = allowed;
    this.#log = log;
    setMaxListeners(0, this.#cutOff.signal);
  }

  start(): void {
    this.#poll = setInterval(() => this.#nudge(), POLL_MS);
    this.#nudge();
  }

  async stop(): Promise<void> {
    clearInterval(this.#poll);
    this.#poll = undefined;
    await this.#round;
    const grace = setTimeout(() => this.#cutOff.abort(), GRACE_MS);
    await Promise.all(this.#inFlight.values());
    clearTimeout(grace);
  }

  #nudge(): void {
    this.#wanted = true;
    this.#round ??= this.#sendWhileDue()
      .catch((error: unknown) => this.#log.warn({ reason: String(error) }, 'cannot look for webhook deliveries'))
      .finally(() => {
        this.#round = undefined;
      });
  }

  async #sendWhileDue(): Promise<void> {
    while (this.#wanted && this.#poll) {
      this.#wanted = false;
      const busy: Record<string, number> = {};
      for (const { webhookId } of this.#inFlight.keys()) busy[webhookId] = (busy[webhookId] ?? 0) + 1;
      for (const claimed of await claimDeliveries(this.#db, busy, AT_ONCE - this.#inFlight.size)) this.#launch(claimed);
      if (Date.now() >= this.#pruneAt && !(await prune(this.#db))) this.#pruneAt = Date.now() + PRUNE_MS;
    }
  }

  /** An attempt that cannot be recorded keeps its claim, and so is made again when that runs out. */
  #launch(claimed: Claimed): void {
    const flight = this.#attempt(claimed)
      .catch((error: unknown) =>
        this.#log.error({ stack: traceOf(error), deliveryId: claimed.id }, 'cannot record a webhook delivery'),
      )
      .finally(() => {
        this.#inFlight.delete(claimed);
        this.#nudge();
      });
    this.#inFlight.set(claimed, flight);
  }

  async #attempt(claimed: Claimed): Promise<void> {
    const { signal } = this.#cutOff;
    const [began, body] = [Date.now(), bodyOf(claimed)];
    const letter = { url: claimed.url, headers: signedHeaders(claimed, claimed.id, body, began), body };
    const reply = await post(letter, { allowed: this.#allowed, timeoutMs: TIMEOUT_MS, signal });
    if (reply.status === null && signal.aborted) return releaseDelivery(this.#db, claimed);

    const ended = Date.now();
    const verdict = verdictOn(reply, claimed.failures, ended, Math.random());
    const attempt = {
      at: new Date(began).toISOString(),
      durationMs: ended - began,
      responseStatus: reply.status,
      responseText: reply.status === null ? null : reply.text,
      error: verdict.error,
    };
    await recordAttempt(this.#db, claimed, attempt, verdict);
  }
}
