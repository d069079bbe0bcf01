import { assertSameRequest, type Idempotency } from '../requests/idempotency.js';

/** Makes a row, or returns the one that an earlier try of the same request made. */
export async function insertOnce<R extends { requestHash: string | null }>(
  idempotency: Idempotency | undefined,
  insert: () => Promise<R | undefined>,
  find: (idempotencyKey: string) => Promise<R | undefined>,
): Promise<R> {
  const made = await insert();
  if (made) return made;
  const first = idempotency && (await find(idempotency.idempotencyKey));
  if (!idempotency || !first) throw new Error('an insert met a row that is no earlier try of it');
  assertSameRequest(idempotency, first);
  return first;
}
