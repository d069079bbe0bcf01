import { Watchdog, wait } from './waiting.js';

export type Fetch = (request: Request) => Promise<Response>;

/** A try that failed, and is about to be repeated. */
export interface Retry {
  /** Failures in a row, from 1. */
  readonly failures: number;
  readonly waitMs: number;
  /** The response, or the network's error. */
  readonly cause: unknown;
}

export interface RetryOptions {
  /** Tries of one request in all. 1 turns retries off. */
  readonly attempts?: number;
  /** The first pause. Each later one is twice as long. */
  readonly backoffMs?: number;
  /** No pause is longer. A request whose Retry-After asks for more is given up. */
  readonly maxWaitMs?: number;
  /** How long one try may take, and how long a stream may be silent. */
  readonly timeoutMs?: number;
  readonly onRetry?: (retry: Retry) => void;
}

export type Policy = Required<RetryOptions>;

/** The service's heartbeat comes every 10 seconds, and its rate limit is by the minute. */
export function retryPolicy(options: RetryOptions = {}): Policy {
  const { attempts = 6, backoffMs = 250, maxWaitMs = 60_000, timeoutMs = 30_000, onRetry = () => {} } = options;
  for (const [name, value] of Object.entries({ attempts, backoffMs, maxWaitMs, timeoutMs }))
    if (!(value >= 1)) throw new RangeError(`retry.${name} must be at least 1, and is ${value}.`);
  return { attempts, backoffMs, maxWaitMs, timeoutMs, onRetry };
}

const PASSING_STATUSES = [429, 500, 502, 503, 504];
/** Doubling stops here, so that a stream is back soon after a long outage. */
const MAX_DOUBLINGS = 5;

export function mayPass({ status }: Response): boolean {
  return PASSING_STATUSES.includes(status);
}

/** The wait that a Retry-After header asks for, in seconds or as a date. */
export function askedWaitMs(cause: unknown): number {
  const header = cause instanceof Response ? cause.headers.get('retry-after') : null;
  if (!header) return 0;
  return (/^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()) || 0;
}

export async function backOff(policy: Policy, failures: number, cause: unknown, signal?: AbortSignal): Promise<void> {
  // Clients that lost one replica together should not all come back together.
  const backoff = policy.backoffMs * 2 ** Math.min(failures - 1, MAX_DOUBLINGS) * (0.75 + Math.random() / 2);
  const waitMs = Math.min(policy.maxWaitMs, Math.max(backoff, askedWaitMs(cause)));
  policy.onRetry({ failures, waitMs, cause });
  await wait(waitMs, signal);
}

export async function sendWithRetries(send: Fetch, policy: Policy, request: Request): Promise<Response> {
  // One key serves every try, so a write whose answer was lost is not made twice.
  if (request.method === 'POST' && !request.headers.has('idempotency-key'))
    request.headers.set('idempotency-key', newKey());

  for (let failures = 1; ; failures++) {
    const isLast = failures >= policy.attempts;
    let cause: unknown;
    try {
      const response = await sendOnce(send, policy, request);
      if (isLast || !mayPass(response) || askedWaitMs(response) > policy.maxWaitMs) return response;
      cause = response;
    } catch (error) {
      if (isLast || request.signal.aborted) throw error;
      cause = error;
    }
    await backOff(policy, failures, cause, request.signal);
    request.signal.throwIfAborted();
  }
}

/** The body is read here, because a connection may also break after the status has come. */
async function sendOnce(send: Fetch, { timeoutMs }: Policy, request: Request): Promise<Response> {
  const watchdog = new Watchdog(timeoutMs, request.signal);
  try {
    const response = await watchdog.watch(send(new Request(request.clone(), { signal: watchdog.signal })));
    if (!response.body || response.headers.get('content-type')?.startsWith('text/event-stream')) return response;
    const body = await watchdog.watch(response.arrayBuffer());
    return new Response(body.byteLength > 0 ? body : null, response);
  } finally {
    watchdog.release();
  }
}

/** Not `randomUUID`, which a browser withholds from a page served over plain HTTP. */
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
