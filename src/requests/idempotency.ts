import { hash } from 'node:crypto';
import { Problem } from './problem.js';
import { sortedJson } from './sorted-json.js';

/** What is stored beside a write so that its retry can be recognised. */
export interface Idempotency {
  /** The caller's key, hashed with who the caller is. */
  readonly idempotencyKey: string;
  readonly requestHash: string;
}

export function idempotencyOf(callerId: string, key: string, request: unknown): Idempotency {
  return {
    idempotencyKey: hash('sha256', `${callerId}\n${key}`, 'base64url'),
    // Not RFC 8785, which throws on half a surrogate pair: an unknown id with one must get its usual refusal.
    requestHash: hash('sha256', sortedJson(request) ?? '', 'base64url'),
  };
}

/** Refuses a retry that is not the request which first used its key. */
export function assertSameRequest(retry: Idempotency, first: { requestHash: string | null }): void {
  if (retry.requestHash === first.requestHash) return;
  throw new Problem(
    'idempotency-key-reused',
    'This idempotency key was used for another request. Use a new key for each new request.',
  );
}
