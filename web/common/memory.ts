/** What this browser remembers. An API key lasts only as long as its tab. */

export interface KeptMatch {
  readonly id: string;
  readonly title: string;
  readonly token: string;
  /** The other seats' tokens, which only the match's maker has. */
  readonly invitation?: string | undefined;
  readonly spectator?: string;
}

const MATCHES_KEPT = 20;

/** Storage throws where it is blocked or full, and a match can be played without it. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

let matches: KeptMatch[] = [];
let key: string | undefined;

export function keptMatches(): KeptMatch[] {
  const stored: unknown = attempt(() => JSON.parse(localStorage.getItem('bb7-matches') ?? 'null'));
  return Array.isArray(stored) ? stored : matches;
}

export function keepMatch(match: KeptMatch): void {
  matches = [match, ...keptMatches()].slice(0, MATCHES_KEPT);
  attempt(() => localStorage.setItem('bb7-matches', JSON.stringify(matches)));
}

export function keptKey(): string | undefined {
  return key ?? attempt(() => sessionStorage.getItem('bb7-key') ?? undefined);
}

export function keepKey(given: string): void {
  key = given;
  attempt(() => sessionStorage.setItem('bb7-key', given));
}
