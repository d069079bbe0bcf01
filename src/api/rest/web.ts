import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** The same folder, whether this runs from `src` or from `dist`. */
const BUNDLE = fileURLToPath(new URL('../../../dist/web', import.meta.url));

/** Nothing inline and nothing from another host. With trusted types required, no string can become markup. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

/** The web client, at `/`. Where it has not been built, `/` leads to the API's documentation. */
export async function serveWeb(app: FastifyInstance): Promise<void> {
  if (!existsSync(BUNDLE)) {
    app.get('/', (_, reply) => reply.redirect('/docs'));
    return;
  }
  await app.register(async (web) => {
    web.addHook('onRequest', async (_, reply) => {
      reply.header('content-security-policy', POLICY);
    });
    await web.register(files, { root: BUNDLE, prefix: '/web/', wildcard: false, index: false });
    web.get('/', (_, reply) => reply.sendFile('index.html'));
  });
}
