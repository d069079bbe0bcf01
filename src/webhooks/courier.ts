import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import type { Db } from '../store/database.js';
import { logFailure, Poller } from '../store/poller.js';
import { bodyOf } from './events.js';
import type { Network } from './guard.js';
import { post } from './post.js';
import { type Claimed, claimDeliveries, prune, recordAttempt, releaseDelivery } from './queue.js';
import { verdictOn } from './retries.js';
import { signedHeaders } from './secrets.js';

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
  readonly #poller: Poller;
  #pruneAt = 0;

  constructor(db: Db, allowed: readonly Network[], log: Logger) {
    this.#db = db;
    this.#allowed = allowed;
    this.#log = log;
    this.#poller = new Poller('webhook deliveries', log, () => this.#sendDue());
    setMaxListeners(0, this.#cutOff.signal);
  }

  start(): void {
    this.#poller.start();
  }

  async stop(): Promise<void> {
    await this.#poller.stop();
    const grace = setTimeout(() => this.#cutOff.abort(), GRACE_MS);
    await Promise.all(this.#inFlight.values());
    clearTimeout(grace);
  }

  async #sendDue(): Promise<void> {
    const busy: Record<string, number> = {};
    for (const { webhookId } of this.#inFlight.keys()) busy[webhookId] = (busy[webhookId] ?? 0) + 1;
    for (const claimed of await claimDeliveries(this.#db, busy, AT_ONCE - this.#inFlight.size)) this.#launch(claimed);
    if (Date.now() >= this.#pruneAt && !(await prune(this.#db))) this.#pruneAt = Date.now() + PRUNE_MS;
  }

  /** An attempt that cannot be recorded keeps its claim, and so is made again when that runs out. */
  #launch(claimed: Claimed): void {
    const flight = this.#attempt(claimed)
      .catch((error: unknown) =>
        logFailure(this.#log, error, { deliveryId: claimed.id }, 'cannot record a webhook delivery'),
      )
      .finally(() => {
        this.#inFlight.delete(claimed);
        this.#poller.nudge();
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
