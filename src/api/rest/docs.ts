import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { openApiDocument } from './openapi.js';

/** Swagger UI is served from its package, so the page loads nothing from another host. */
export async function serveDocs(app: FastifyInstance): Promise<void> {
  const document = openApiDocument();
  const text = JSON.stringify(document);
  app.get('/openapi.json', (_, reply) => reply.type('application/json').send(text));
  await app.register(swagger, { mode: 'static', specification: { document } as StaticDocumentSpec });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'bb7-referee' },
    uiConfig: { layout: 'BaseLayout', defaultModelsExpandDepth: 0 },
  });
}
