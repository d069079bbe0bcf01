/** The client's one way to the service: the package's own typed client. */
import { type Client, createClient, ProblemError, type Schemas } from '../../src/client/index.js';

export { type Client, type Schemas, unwrap } from '../../src/client/index.js';

export type View = Schemas['MatchView'];
export type State = Schemas['MatchState'];
export type Player = Schemas['Player'];
export type Side = Schemas['Side'];
export type Square = Schemas['Square'];
export type Decision = Schemas['Decision'];
export type Option = Schemas['Option'];
export type Action = Schemas['Action'];
export type Entry = Schemas['Entry'];
export type MatchEvent = Schemas['Event'];

export const SIDES = ['home', 'away'] as const;

export function connect(token?: string, onRetry?: () => void): Client {
  return createClient({ baseUrl: location.origin, token, retry: onRetry && { onRetry } });
}

export function byId(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

export function problemOf(error: unknown): Schemas['Problem'] | undefined {
  return error instanceof ProblemError ? error.problem : undefined;
}

export function explain(error: unknown): string {
  return problemOf(error)?.detail ?? 'The service cannot be reached. Check your connection, and try again.';
}

export async function everyPage<Item>(
  read: (query: { cursor?: string }) => Promise<{ items: Item[]; next: string | null }>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ cursor });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return items;
}
