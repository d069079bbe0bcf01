/** What a reply means for its delivery and its webhook. */
import type { Reply } from './post.js';
import type { DeliveryStatus } from './shapes.js';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
/** In seconds, after each failure in turn. */
const GAPS = [2, 10, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 4 * HOUR, 8 * HOUR, 13 * HOUR, 19 * HOUR, 26 * HOUR];
const JITTER = 0.1;
const LONGEST_RETRY_AFTER = 24 * HOUR;

export interface Verdict {
  readonly status: DeliveryStatus;
  readonly error: string | null;
  /** Seconds until the next attempt, if there is to be one. */
  readonly retryIn: number | null;
  /** Seconds for which the receiver wants nothing at all. */
  readonly holdFor: number;
  readonly gone: boolean;
}

/** `failures` counts the attempts before this one, and `chance` is from 0 to 1. */
export function verdictOn(reply: Reply, failures: number, now: number, chance: number): Verdict {
  const { status } = reply;
  if (status !== null && status >= 200 && status < 300)
    return { status: 'delivered', error: null, retryIn: null, holdFor: 0, gone: false };

  const gone = status === 410;
  const asked = status === null ? 0 : secondsAsked(reply.retryAfter ?? '', now);
  const gap = gone ? undefined : GAPS[failures];
  const retryIn = gap === undefined ? null : Math.max(asked, gap * (1 + JITTER * (2 * chance - 1)));
  return {
    status: retryIn === null ? 'failed' : 'pending',
    error: status === null ? reply.error : whyNot(status),
    retryIn,
    holdFor: status === 429 || status === 503 ? asked : 0,
    gone,
  };
}

function secondsAsked(retryAfter: string, now: number): number {
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - now) / 1000;
  return seconds > 0 ? Math.min(seconds, LONGEST_RETRY_AFTER) : 0;
}

function whyNot(status: number): string {
  if (status === 410) return 'The receiver answered 410, which turns the webhook off. Enable it to go on.';
  if (status >= 300 && status < 400)
    return `The receiver answered ${status}. No redirect is followed, so give the webhook the final URL.`;
  return `The receiver answered ${status}. Only 2xx is a success.`;
}
