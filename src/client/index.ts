/** A typed client of the REST API, for Node and browsers. See docs/client.md. */
import createFetchClient, { type Client as FetchClient } from 'openapi-fetch';
import type { components, paths } from './api.js';
import { type FollowOptions, followEntries } from './entries.js';
import { type Fetch, type RetryOptions, retryPolicy, sendWithRetries } from './retry.js';

export type { components, operations, paths } from './api.js';
export type { FollowOptions } from './entries.js';
export { type Problem, ProblemError, unwrap } from './problem.js';
export type { Retry, RetryOptions } from './retry.js';

/** Every named shape of the API, such as `Schemas['MatchView']`. */
export type Schemas = components['schemas'];

export interface ClientOptions {
  /** Where the service is, without `/v1`. In a page that it serves itself, `location.origin`. */
  readonly baseUrl: string;
  /** An API key or a seat token. A guest has none. */
  readonly token?: string | undefined;
  readonly retry?: RetryOptions;
  readonly fetch?: Fetch;
}

export interface Client extends FetchClient<paths> {
  /** Each entry of a match once and in order, old and new, until the match ends. */
  entries(matchId: string, options?: FollowOptions): AsyncGenerator<Schemas['Entry'], void>;
  /** The same client with another key or seat token. */
  as(token: string): Client;
}

export function createClient(options: ClientOptions): Client {
  const { token, fetch: send = (request) => fetch(request) } = options;
  const baseUrl = options.baseUrl.replace(/\/+$/, '');
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const policy = retryPolicy(options.retry);
  return {
    ...createFetchClient<paths>({ baseUrl, headers, fetch: (request) => sendWithRetries(send, policy, request) }),
    entries(matchId, following = {}) {
      const url = `${baseUrl}/v1/matches/${encodeURIComponent(matchId)}/stream`;
      return followEntries({ send, policy, url, headers }, following);
    },
    as: (other) => createClient({ ...options, token: other }),
  };
}
