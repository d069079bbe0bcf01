import { Readable } from 'node:stream';
import { type Static, Type } from '@sinclair/typebox';
import type { FastifyBaseLogger, FastifyInstance } from 'fastify';
import { noCredential } from '../../access/caller.js';
import { redeemTicket } from '../../access/stream-tickets.js';
import { type Feed, followMatch } from '../../matches/follow.js';
import { malformed } from '../../requests/problem.js';
import { validatorOf } from '../../shapes/validate.js';
import { problemFrom } from '../errors.js';
import { After } from '../operations/matches.js';
import type { Sessions } from '../sessions.js';

export const StreamQuery = Type.Object({
  after: After,
  ticket: Type.Optional(
    Type.String({ maxLength: 2000, description: 'In place of the Authorization header: a stream ticket.' }),
  ),
});

const faultsIn = validatorOf(StreamQuery, 'url');

export function serveStream(app: FastifyInstance, sessions: Sessions): void {
  app.get<{ Params: { id: string }; Querystring: Static<typeof StreamQuery> }>(
    '/v1/matches/:id/stream',
    { onRequest: sessions.limit, exposeHeadRoute: false },
    async (request, reply) => {
      const query = { ...request.query };
      const faults = faultsIn(query);
      const lastSeen = request.headers['last-event-id']?.toString();
      if (lastSeen && !/^\d{1,9}$/.test(lastSeen)) faults.push({ pointer: '/Last-Event-ID', detail: 'must be a seq' });
      if (faults.length > 0) throw malformed(...faults);

      const left = new AbortController();
      reply.raw.once('close', () => left.abort());
      const { service, identify } = sessions.of(request);
      const { id } = request.params;
      const caller = query.ticket === undefined ? await identify() : redeemTicket(service.signer, query.ticket, id);
      if (caller.kind === 'guest') throw noCredential();

      const feed = await followMatch(service, caller, id, lastSeen ? Number(lastSeen) : (query.after ?? 0), {
        left: left.signal,
        drop: () => reply.raw.destroy(),
      });
      // 204 tells an EventSource not to reconnect.
      if (!feed) return reply.code(204).send();
      const headers = { 'cache-control': 'no-store', 'x-accel-buffering': 'no', connection: 'close' };
      return reply
        .type('text/event-stream; charset=utf-8')
        .headers(headers)
        .send(Readable.from(frames(feed, left.signal, request.log), { highWaterMark: 1 }));
    },
  );
}

async function* frames(feed: Feed, left: AbortSignal, log: FastifyBaseLogger): AsyncGenerator<string> {
  // This also sends the headers, which a client may be waiting for before it acts.
  yield ': open\n\n';
  try {
    for await (const entry of feed)
      yield entry ? `id: ${entry.seq}\ndata: ${JSON.stringify(entry)}\n\n` : ': heartbeat\n\n';
  } catch (error) {
    // The status is long gone. The client reconnects, and is told then.
    if (!left.aborted) yield `: ${problemFrom(error, log).code}\n\n`;
  }
}
