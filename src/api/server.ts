import cors from '@fastify/cors';
import { type FastifyBaseLogger, type FastifyInstance, fastify } from 'fastify';
import { joinConvoy } from '../requests/convoy.js';
import type { Service } from '../service/service.js';
import { traceOf } from '../store/database.js';
import { drainOnClose } from './drain.js';
import { BODY_LIMIT } from './errors.js';
import { serveGraphql } from './graphql/serve.js';
import { requestIdOf, withRequestId } from './request-ids.js';
import { serveDocs } from './rest/docs.js';
import { serveHealth } from './rest/health.js';
import { measureRequests, serveMetrics } from './rest/metrics.js';
import { sendProblem, serveRest } from './rest/routes.js';
import { serveStream } from './rest/stream.js';
import { serveWeb } from './rest/web.js';
import { sendSecurityHeaders } from './security-headers.js';
import { openSessions } from './sessions.js';
import { UpgradingOnlyToGraphql } from './upgrades.js';

/** Node's own limit on the arrival of a request. Fastify lifts it, and a body that stalls would keep its socket for ever. */
const ARRIVAL_MS = 300_000;

/** The HTTP face of a service. Closing it drains the requests, ends the streams and closes the service. */
export async function buildServer(service: Service): Promise<FastifyInstance> {
  const { corsOrigins, trustedProxies } = service.settings;
  // A query string may hold a stream ticket, so it stays out of the log.
  const req = ({ method, url }: { method: string; url: string }) => ({ method, path: url.split('?')[0] });
  // So do an error's other fields, such as the raw bytes of a request that could not be parsed.
  const err = (error: unknown) => ({ stack: traceOf(error) });
  const loggerInstance: FastifyBaseLogger = service.log.child({}, { serializers: { req, err } });
  const app = fastify({
    loggerInstance,
    bodyLimit: BODY_LIMIT,
    trustProxy: trustedProxies.length > 0 && [...trustedProxies],
    genReqId: requestIdOf,
    frameworkErrors: (error, request, reply) => sendProblem(error, request, withRequestId(reply)),
    return503OnClosing: false,
    requestTimeout: ARRIVAL_MS,
    http: { IncomingMessage: UpgradingOnlyToGraphql },
  });
  app.addHook('preClose', async () => service.beginStopping());
  app.addHook('onClose', () => service.close());
  drainOnClose(app);
  measureRequests(app, service.metrics);
  app.addHook('onRequest', joinConvoy);
  app.addHook('onRequest', (_request, reply, done) => {
    withRequestId(reply);
    done();
  });

  sendSecurityHeaders(app);
  if (corsOrigins.length > 0) {
    const origin = corsOrigins.includes('*') ? '*' : [...corsOrigins];
    await app.register(cors, {
      origin,
      methods: ['GET', 'HEAD', 'POST', 'DELETE'],
      exposedHeaders: ['Retry-After', 'Location', 'X-Request-Id'],
      maxAge: 3600,
    });
  }

  const sessions = await openSessions(app, service);
  serveRest(app, sessions);
  serveStream(app, sessions);
  serveHealth(app, service);
  serveMetrics(app, sessions);
  await serveGraphql(app, sessions);
  await serveDocs(app);
  await serveWeb(app);
  return app;
}
