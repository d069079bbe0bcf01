import { isUtf8 } from 'node:buffer';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { decodeSheet } from '../../campaigns/spreadsheets/decode.js';
import { REST_OF_CONVOY } from '../../requests/convoy.js';
import { isTooDeep, TOO_DEEP, whyNotJson } from '../../requests/json.js';
import { malformed, Problem } from '../../requests/problem.js';
import { problemFrom } from '../errors.js';
import type { Input, Operation } from '../operation.js';
import { MEDIA_TYPES, type Rendition } from '../operation.js';
import { OPERATIONS } from '../operations/operations.js';
import type { Sessions } from '../sessions.js';
import { bytesOf } from './bytes.js';

export function statusOf({ effect, response }: Operation): number {
  if (!response) return 204;
  return effect === 'creates' ? 201 : 200;
}

const urlOf = ({ path }: Operation): string => path.replace(/\{(\w+)\}/g, ':$1');

export function serveRest(app: FastifyInstance, sessions: Sessions): void {
  acceptJsonOnly(app);
  acceptSheets(app);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(({ method }) => {
    throw new Problem('not-found', `There is no such ${method} route. /docs lists them all.`);
  });

  for (const operation of OPERATIONS) {
    app.route<{ Params: Input['params']; Querystring: Input['query'] }>({
      method: operation.method,
      url: urlOf(operation),
      onRequest: sessions.limit,
      bodyLimit: operation.bodyLimit,
      async handler(request, reply) {
        const { params, query, body, headers } = request;
        const input = {
          params: { ...params },
          query: { ...query },
          body,
          idempotencyKey: headers['idempotency-key']?.toString(),
        };
        const rendition = takeRendition(operation, input.query, headers.accept);
        const answer = await operation.invoke(sessions.of(request), input);
        if (operation.access !== 'open') reply.header('cache-control', 'no-store');
        if (operation.renditions) reply.header('vary', [reply.getHeader('vary'), 'Accept'].filter(Boolean).join(', '));
        const bare = operation.file ?? rendition;
        if (operation.json) {
          const json = bytesOf(operation.json(answer));
          await REST_OF_CONVOY;
          return reply.code(statusOf(operation)).type('application/json; charset=utf-8').send(json);
        }
        if (!bare) return reply.code(statusOf(operation)).send(answer);
        return reply
          .type(`${MEDIA_TYPES[bare]}; charset=utf-8`)
          .send(operation.render?.(answer) ?? (answer as Record<Rendition, string>)[bare]);
      },
    });
  }
}

/** Which field to serve bare, if any. `format` is taken out of the query, as it is REST's affair alone. */
function takeRendition({ renditions }: Operation, query: Input['query'], accept = ''): Rendition | undefined {
  if (!renditions) return undefined;
  const { format } = query;
  delete query.format;
  if (format === undefined) return renditions.find((each) => accept.startsWith(MEDIA_TYPES[each]));
  const rendition = renditions.find((each) => each === format);
  if (rendition || format === 'json') return rendition;
  throw malformed({ pointer: '/format', detail: `must be one of json, ${renditions.join(', ')}` });
}

function acceptJsonOnly(app: FastifyInstance): void {
  // A page on any origin may send text/plain without asking first.
  app.removeAllContentTypeParsers();
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (request, bytes: Buffer, done) => {
    // Many clients send the header with every request, also with those that have no body.
    if (bytes.length === 0) return done(null, undefined);
    // Decoding would quietly spoil a name, in a log that can never be mended.
    if (!isUtf8(bytes)) return done(malformed({ pointer: '', detail: 'is not UTF-8' }));
    const text = bytes.toString();
    if (isTooDeep(text)) return done(malformed({ pointer: '', detail: TOO_DEEP }));
    parse(request, text, (error, body) => done(error && malformed({ pointer: '', detail: whyNotJson(text) }), body));
  });
}

function acceptSheets(app: FastifyInstance): void {
  const urls = OPERATIONS.filter(({ upload }) => upload).map(urlOf);
  // Windows gives every .csv file the type of Excel.
  app.addContentTypeParser(
    ['text/csv', 'application/vnd.ms-excel'],
    { parseAs: 'buffer' },
    (request, bytes: Buffer, done) => {
      if (urls.includes(request.routeOptions.url ?? '')) return done(null, { csv: decodeSheet(bytes) });
      done(new Problem('unsupported-media-type', 'This route takes application/json.'));
    },
  );
}

export function withProblemHeaders(reply: FastifyReply, { status, facts }: Problem): FastifyReply {
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503) reply.header('retry-after', String(facts.retryAfter ?? 1));
  return reply;
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemFrom(error, request.log, request.routeOptions?.bodyLimit);
  withProblemHeaders(reply, problem)
    .code(problem.status)
    .type('application/problem+json')
    .send(JSON.stringify(problem));
}
