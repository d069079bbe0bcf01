import { createClient } from 'graphql-ws';
import { expect, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { Entry } from '../../src/matches/entry.js';
import { expectShape } from './client.js';

/** Retries a check until it passes. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

async function* framesOf(texts) {
  let rest = '';
  for await (const text of texts) {
    const frames = (rest + text).split('\n\n');
    rest = frames.pop();
    yield* frames;
  }
}

/** Opens a stream of server-sent events, which is left when the test ends. */
export async function openStream({ url, credential }, path, headers) {
  const leaving = new AbortController();
  onTestFinished(() => leaving.abort());
  const response = await fetch(url + path, { headers: { ...credential, ...headers }, signal: leaving.signal });
  expect(response.status).toBe(200);
  expect(response.headers.get('content-type')).toMatch(/^text\/event-stream/);
  // Piped at once: fetch cancels a body that nobody is reading when its response is collected.
  const frames = framesOf(response.body.pipeThrough(new TextDecoderStream()));
  const comments = [];

  /** The next entries: fewer than asked for only if the stream ends. */
  async function take(count = Number.POSITIVE_INFINITY) {
    const entries = [];
    while (entries.length < count) {
      const { value: frame, done } = await frames.next();
      if (done) break;
      if (frame.startsWith(':')) comments.push(frame.slice(2));
      else entries.push(entryIn(frame));
    }
    return entries;
  }
  return { take, comments, leave: () => leaving.abort() };
}

function entryIn(frame) {
  const [, id, data] = /^id: (\d+)\ndata: (.*)$/s.exec(frame);
  const entry = JSON.parse(data);
  expectShape(Entry, entry);
  expect(entry.seq).toBe(Number(id));
  return entry;
}

/** A graphql-ws client, which is closed when the test ends. */
export function openSocket(url, { connectionParams, headers }) {
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    connectionParams,
    retryAttempts: 0,
    lazyCloseTimeout: 60_000,
    webSocketImpl: class extends WebSocket {
      constructor(address, protocol) {
        super(address, protocol, { headers });
      }
    },
  });
  onTestFinished(() => client.dispose());
  return client;
}

/** Gathers a subscription's results as they come. `ended` gives 'complete', or whatever cut it short. */
export function subscribe(socket, query, variables) {
  const results = [];
  let stop = null;
  const ended = new Promise((resolve) => {
    const sink = { next: (result) => results.push(result), error: resolve, complete: () => resolve('complete') };
    stop = socket.subscribe({ query, variables }, sink);
  });
  return { results, ended, stop };
}

export const ENTRIES = 'subscription ($id: ID!, $after: Int) { entries(matchId: $id, after: $after) { seq hash } }';

/** Counts the readers that a replica is keeping awake. */
export function countWatchers({ service: { wakeups } }) {
  const count = { now: 0 };
  const watch = wakeups.watch.bind(wakeups);
  const spy = vi.spyOn(wakeups, 'watch').mockImplementation((id, wake) => {
    const unwatch = watch(id, wake);
    count.now++;
    return () => {
      count.now--;
      unwatch();
    };
  });
  onTestFinished(() => spy.mockRestore());
  return count;
}
