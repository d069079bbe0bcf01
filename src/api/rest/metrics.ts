import type { FastifyInstance } from 'fastify';
import { Registry } from 'prom-client';
import { noCredential } from '../../access/caller.js';
import { hashOfKey } from '../../access/keys.js';
import { Problem } from '../../requests/problem.js';
import type { Metrics } from '../../service/metrics.js';
import type { Session } from '../operation.js';
import type { Sessions } from '../sessions.js';

const isStream = (route: string | undefined): boolean => route?.endsWith('/stream') ?? false;

/** Must come before the routes that it is to measure. */
export function measureRequests(app: FastifyInstance, { requests, streams }: Metrics): void {
  function countWhileOpen(transport: string, connection: NodeJS.EventEmitter): void {
    streams.inc({ transport });
    connection.once('close', () => streams.dec({ transport }));
  }
  app.server.on('upgrade', (_request, socket) => countWhileOpen('websocket', socket));
  app.addHook('onRoute', (route) => {
    if (!isStream(route.url)) return;
    route.onRequest = [async (_, reply) => countWhileOpen('sse', reply.raw), ...[route.onRequest ?? []].flat()];
  });

  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    // The route's pattern, and never its path: a caller must not be able to mint labels.
    const route = request.routeOptions.url;
    const labels = route ? { method: request.method, route, status } : { method: 'any', route: 'unknown', status };
    if (status !== 200 || !isStream(route)) requests.observe(labels, elapsedTime / 1000);
    done();
  });
}

export function serveMetrics(app: FastifyInstance, sessions: Sessions): void {
  app.get('/metrics', async (request, reply) => {
    const session = sessions.of(request);
    // The metrics key is known without the database, so it works in an outage.
    if (!hasMetricsKey(session)) await sessions.limit(request).then(() => admitOperator(session));
    reply.type(Registry.PROMETHEUS_CONTENT_TYPE).header('cache-control', 'no-store');
    return session.service.metrics.text();
  });
}

function hasMetricsKey({ service: { settings }, secret }: Session): boolean {
  return settings.metricsKey !== undefined && hashOfKey(secret) === hashOfKey(settings.metricsKey);
}

/** The figures span all organisations, so no one organisation's key opens them. */
async function admitOperator({ identify }: Session): Promise<void> {
  const caller = await identify();
  if (caller.kind === 'guest') throw noCredential();
  if (caller.kind === 'key' && caller.operator) return;
  throw new Problem('missing-scope', 'Metrics are for the operator. Send BB7_METRICS_KEY or the admin key.');
}
