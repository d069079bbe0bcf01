import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyBaseLogger, FastifyReply } from 'fastify';
import type { Logger } from 'pino';

/** Wide enough for the ids that proxies and tracers make, and safe in a header and a log line. */
const WELL_FORMED = /^[\w.:=+/-]{1,128}$/;

export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && WELL_FORMED.test(given) ? given : randomUUID();
}

export const withRequestId = (reply: FastifyReply): FastifyReply => reply.header('x-request-id', reply.request.id);

/** The id that each line of a request's log carries. */
export function requestIdIn(log: FastifyBaseLogger): string | undefined {
  return (log as Partial<Logger>).bindings?.().reqId;
}
