import cors from '@fastify/cors';
import { type FastifyBaseLogger, type FastifyInstance, fastify } from 'fastify';
import type { Service } from '../service/service.js';
import { drainOnClose } from './drain.js';
import { BODY_LIMIT } from './errors.js';
import { serveGraphql } from './graphql/serve.js';
import { serveDocs } from './rest/docs.js';
import { serveHealth } from './rest/health.js';
import { sendProblem, serveRest } from './rest/routes.js';
import { serveStream } from './rest/stream.js';
import { serveWeb } from './rest/web.js';
import { sendSecurityHeaders } from './security-headers.js';
import { openSessions } from './sessions.js';

/** The HTTP face of a service. Closing it drains the requests, ends the streams and closes the service. */
export async function buildServer(service: Service): Promise<FastifyInstance> {
  // A query string may hold a stream ticket, so it stays out of the log.
  const req = ({ method, url }: { method: string; url: string }) => ({ method, path: url.split('?')[0] });
  const loggerInstance: FastifyBaseLogger = service.log.child({}, { serializers: { req } });
  const app = fastify({
    loggerInstance,
    bodyLimit: BODY_LIMIT,
    frameworkErrors: sendProblem,
    return503OnClosing: false,
  });
  app.addHook('preClose', async () => service.beginStopping());
  app.addHook('onClose', () => service.close());
  drainOnClose(app);

  sendSecurityHeaders(app);
  const { corsOrigins } = service.settings;
  if (corsOrigins.length > 0) {
    const origin = corsOrigins.includes('*') ? '*' : [...corsOrigins];
    await app.register(cors, {
      origin,
      methods: ['GET', 'HEAD', 'POST', 'DELETE'],
      exposedHeaders: ['Retry-After', 'Location'],
      maxAge: 3600,
    });
  }

  const sessions = await openSessions(app, service);
  serveRest(app, sessions);
  serveStream(app, sessions);
  serveHealth(app, service);
  await serveGraphql(app, sessions);
  await serveDocs(app);
  await serveWeb(app);
  return app;
}
