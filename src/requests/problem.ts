import type { Fault } from '../shapes/validate.js';

/** Every error code, with its status and title. A code never changes its meaning. */
export const PROBLEMS = {
  malformed: [400, 'The request is malformed'],
  unauthenticated: [401, 'A valid key or token is needed'],
  'missing-scope': [403, 'The credential may not do this'],
  'wrong-seat': [403, 'This is not for that seat to do'],
  'not-found': [404, 'There is no such thing'],
  'stale-seq': [409, 'The match has moved on'],
  'already-exists': [409, 'That id is taken'],
  'in-use': [409, 'Something else depends on it'],
  'too-large': [413, 'The request is too large'],
  'unsupported-media-type': [415, 'The body is not JSON'],
  'illegal-action': [422, 'The action is against the rules'],
  'cannot-undo': [422, 'There is no action to take back'],
  'illegal-team': [422, 'The team is against the rules'],
  'illegal-options': [422, 'No match could be played with these options'],
  'illegal-play': [422, 'The play makes no sense'],
  'illegal-ruling': [422, 'The ruling cannot be made'],
  'illegal-campaign': [422, 'The campaign is in no state for that'],
  'illegal-import': [422, 'The spreadsheet cannot be taken in'],
  'illegal-webhook': [422, 'Nothing can be delivered there'],
  'rematch-unavoidable': [422, 'No draw avoids a rematch'],
  'limit-reached': [422, 'That is more than the service will do'],
  'newer-format': [422, 'The file is from a newer release'],
  'illegal-position': [422, 'No match could be in this position'],
  'match-finished': [422, 'The match is over'],
  'dice-exhausted': [422, 'A roll has no dice left'],
  'impossible-die': [422, 'The die has no such face'],
  'idempotency-key-reused': [422, 'The idempotency key belongs to another request'],
  'rate-limited': [429, 'Too many requests'],
  'internal-error': [500, 'The service failed'],
  unavailable: [503, 'The database is out of reach'],
  'version-mismatch': [503, 'This replica cannot continue that log'],
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** A refusal that the caller should see. `facts` become members of the RFC 9457 problem. */
export class Problem extends Error {
  readonly status: number;

  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly facts: Readonly<Record<string, unknown>> = {},
  ) {
    super(detail);
    this.status = PROBLEMS[code][0];
  }

  toJSON(): Record<string, unknown> {
    const { code, status, message: detail, facts } = this;
    return { type: `urn:bb7:problem:${code}`, title: PROBLEMS[code][1], status, code, detail, ...facts };
  }
}

export function malformed(...errors: Fault[]): Problem {
  const detail = errors
    .slice(0, 3)
    .map(({ pointer, detail }) => `${pointer || 'The body'} ${detail}`)
    .join('; ');
  return new Problem('malformed', errors.length > 3 ? `${detail}; and more, listed in \`errors\`` : detail, { errors });
}
