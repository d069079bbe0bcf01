import type { FastifyBaseLogger } from 'fastify';
import { malformed, Problem } from '../requests/problem.js';
import { codeOf, isOutage, traceOf } from '../store/database.js';
import { requestIdIn } from './request-ids.js';

export const BODY_LIMIT = 1024 * 1024;

/** What a caller is told of any error. Anything unforeseen is logged, and its details stay here. */
export function problemFrom(error: unknown, log: FastifyBaseLogger, bodyLimit = BODY_LIMIT): Problem {
  if (error instanceof Problem) return error;
  if (isOutage(error)) {
    log.warn({ reason: String(error) }, 'the database is out of reach');
    return new Problem(
      'unavailable',
      'The database is out of reach. Send the same request again shortly, with the same idempotency key.',
    );
  }
  switch (codeOf(error)) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return new Problem('too-large', `The body is too large: this route takes at most ${bodyLimit} bytes.`);
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new Problem(
        'unsupported-media-type',
        'Send JSON as "Content-Type: application/json", or a spreadsheet to an import as "text/csv".',
      );
  }
  if (error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500) {
    return malformed({ pointer: '', detail: `cannot be read: ${error.message}` });
  }
  log.error({ stack: traceOf(error) }, 'a request failed');
  const id = requestIdIn(log);
  return new Problem(
    'internal-error',
    `The fault is the service's, and is in its log${id ? ` under the request id ${id}` : ''}. Retry with the same idempotency key.`,
  );
}
