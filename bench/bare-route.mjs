// The baseline: a Fastify route that checks its body and commits one INSERT.
import { fastify } from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query('CREATE TABLE bare (match_id uuid, seq integer, entry json NOT NULL, PRIMARY KEY (match_id, seq))');

const app = fastify();
const body = { type: 'object', required: ['seq'], properties: { seq: { type: 'integer' } } };
app.post('/:id', { schema: { body } }, async ({ params, body }) => {
  await pool.query('INSERT INTO bare VALUES ($1, $2, $3)', [params.id, body.seq, JSON.stringify(body)]);
  return { seq: body.seq };
});
console.log(`listening on ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
process.once('SIGTERM', () => app.close().then(() => pool.end()));
