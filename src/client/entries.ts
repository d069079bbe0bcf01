import { createParser } from 'eventsource-parser';
import type { components } from './api.js';
import { refusal } from './problem.js';
import { backOff, type Fetch, mayPass, type Policy } from './retry.js';
import { Watchdog } from './waiting.js';

type Entry = components['schemas']['Entry'];

export interface FollowOptions {
  /** Only the entries that follow this seq. */
  readonly after?: number;
  /** Ends the stream without an error. */
  readonly signal?: AbortSignal;
  /** Called whenever a connection opens. With `retry.onRetry`, it tells a page whether it is live. */
  readonly onOpen?: () => void;
}

interface Source {
  readonly send: Fetch;
  readonly policy: Policy;
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
}

/** A stream that has once been open is never given up. One that has not is tried as often as any request. */
export async function* followEntries(
  { send, policy, url, headers }: Source,
  { after = 0, signal, onOpen }: FollowOptions,
): AsyncGenerator<Entry, void> {
  let seen = after;
  let failures = 0;
  let hasOpened = false;

  while (!signal?.aborted) {
    const watchdog = new Watchdog(policy.timeoutMs, signal);
    const request = new Request(url, {
      headers: { ...headers, accept: 'text/event-stream', 'last-event-id': String(seen) },
      signal: watchdog.signal,
    });
    const seenBefore = seen;
    let cause: unknown;
    let ended = false;
    try {
      const response = await watchdog.watch(send(request));
      // The match is over, and everything has been sent.
      if (response.status === 204) return;
      if (!response.ok || !response.headers.get('content-type')?.startsWith('text/event-stream')) throw response;
      hasOpened = true;
      onOpen?.();
      // Being answered is not yet health: a replica may fail after the status. A second chunk is.
      let chunks = 0;
      for await (const entries of read(response, watchdog)) {
        if (++chunks > 1 || entries.length > 0) failures = 0;
        for (const entry of entries) {
          if (signal?.aborted) return;
          seen = entry.seq;
          yield entry;
        }
      }
      ended = true;
      cause = new Error('The service ended the stream.');
    } catch (error) {
      if (signal?.aborted) return;
      const givesUp = !hasOpened && failures + 1 >= policy.attempts;
      if (error instanceof Response) {
        const body = await watchdog.watch(error.json()).catch(() => undefined);
        if (givesUp || !mayPass(error)) throw refusal(error, body);
      } else if (givesUp) throw error;
      cause = error;
    } finally {
      watchdog.release();
    }
    // The usual end of a match: one more request, at once, is told so.
    if (!(ended && seen > seenBefore)) await backOff(policy, ++failures, cause, signal);
  }
}

/** The entries that each chunk completes. One that a cut leaves unfinished is dropped with its parser. */
async function* read({ body }: Response, watchdog: Watchdog): AsyncGenerator<Entry[], void> {
  if (!body) return;
  const entries: Entry[] = [];
  const parser = createParser({ onEvent: ({ data }) => entries.push(JSON.parse(data)) });
  const decoder = new TextDecoder();
  const reader = body.getReader();
  try {
    for (;;) {
      const { done, value } = await watchdog.watch(reader.read());
      if (done) return;
      parser.feed(decoder.decode(value, { stream: true }));
      yield entries.splice(0);
    }
  } finally {
    // A stream that broke refuses to be cancelled, and needs it no more.
    await reader.cancel().catch(() => {});
  }
}
