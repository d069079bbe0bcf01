import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

/** The answer to a POST is never a page, so it is allowed nothing, and needs none of the headers that govern pages. */
const FOR_DATA = {
  'content-security-policy': "default-src 'none';frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Helmet's headers are the same on every other answer, so they are worked out once. Its Fastify plugin does so for each. */
export function sendSecurityHeaders(app: FastifyInstance): void {
  const headers: Record<string, string> = {};
  const collector = {
    setHeader: (name: string, value: string) => Object.assign(headers, { [name.toLowerCase()]: value }),
    removeHeader() {},
  };
  // The service speaks plain HTTP, so a page of its own must not ask for HTTPS. That is for a proxy to do.
  const setAll = helmet({ hsts: false, contentSecurityPolicy: { directives: { upgradeInsecureRequests: null } } });
  setAll({} as IncomingMessage, collector as unknown as ServerResponse, () => {});
  app.addHook('onRequest', ({ method }, reply, done) => {
    reply.headers(method === 'POST' ? FOR_DATA : headers);
    done();
  });
}
