import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { Problem } from '../../requests/problem.js';
import type { Service } from '../../service/service.js';

export function serveHealth(app: FastifyInstance, { db, stopping }: Service): void {
  app.get('/healthz', async () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    if (stopping.aborted) throw new Problem('unavailable', 'This replica is stopping. Use another.');
    await sql`SELECT 1`.execute(db);
    return { status: 'ok' };
  });
}
