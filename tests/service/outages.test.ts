import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FaultyProxy } from '../../scripts/chaos/proxy.js';
import { withKey } from '../support/client.js';
import { newDatabase, onPostgres } from '../support/databases.js';
import { startReplica } from '../support/replica.js';
import { matchAt, openMatch, READY, seqsOf, upTo } from '../support/served-match.js';
import { ENTRIES, eventually, openSocket, openStream, subscribe } from '../support/streams.js';

async function started(env) {
  const replica = await startReplica(env);
  onTestFinished(replica.stop);
  return replica;
}

test('a replica that is stopping answers the request in hand, and ends its streams and sockets', async () => {
  const replica = await started(await newDatabase());
  const match = await openMatch(replica.admin);
  const stream = await openStream(match.home, `${match.path}/stream`);
  const { results, ended } = subscribe(openSocket(replica.url, { headers: match.home.credential }), ENTRIES, {
    id: match.id,
  });
  await eventually(() => expect(results).toHaveLength(1));
  const headers = { ...match.home.credential, 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(replica.url + match.actions, { method: 'POST', headers });
  await once(slow, 'continue');

  const stopped = replica.stop();
  expect(seqsOf(await stream.take())).toEqual([1]);
  expect(await ended).toMatchObject({ code: 1001 });
  const [response] = await once(slow.end(JSON.stringify(READY)), 'response');
  expect(await json(response)).toMatchObject({ seq: 2 });
  await stopped;
});

describe.runIf(onPostgres)('with Postgres behind a proxy that fails', () => {
  async function proxied(more = {}) {
    const direct = await newDatabase();
    const client = new pg.Client(direct.DATABASE_URL);
    await client.connect();
    onTestFinished(() => client.end());
    const { host, port } = client;
    const proxy = await FaultyProxy.to(host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port });
    onTestFinished(() => proxy.close());
    const url = Object.assign(new URL(direct.DATABASE_URL), { hostname: '127.0.0.1', port: proxy.port, search: '' });
    const settings = { DATABASE_URL: url.href, BB7_DATABASE_TIMEOUT_MS: '700', ...more };
    if (more.listenDirectly) settings.BB7_LISTEN_URL = direct.DATABASE_URL;
    const replica = await started(settings);
    const match = await eventually(() => openMatch(replica.admin));
    const act = () => match.home.send('POST', match.actions, READY, withKey('k'));
    const backends = async (where) =>
      (await client.query(`SELECT FROM pg_stat_activity WHERE datname = current_database() AND ${where}`)).rowCount;
    const metrics = () => replica.service.metrics.text();
    return { direct, client, proxy, replica, match, act, backends, metrics };
  }

  const expectUnavailable = ({ status, headers, body }) =>
    expect([status, body.code, headers.get('retry-after')]).toEqual([503, 'unavailable', '1']);

  test.each(['down', 'silent', 'deaf'])('%s: 503, and then it mends by itself, notices and all', async (mode) => {
    const { direct, proxy, replica, match, act, metrics } = await proxied();
    proxy.set(mode);
    expectUnavailable(await act());
    expect((await fetch(`${replica.url}/readyz`)).status).toBe(503);
    expect((await fetch(`${replica.url}/healthz`)).status).toBe(200);
    await eventually(async () => expect(await metrics()).toMatch(/bb7_database_up 0.*bb7_database_listening 0/s));

    proxy.set('open');
    await eventually(async () => expect((await act()).body.seq).toBe(2));
    await eventually(async () => expect(await metrics()).toMatch(/bb7_database_up 1.*bb7_database_listening 1/s));
    const stream = await eventually(() => openStream(match.spectator, `${match.path}/stream`));
    expect(seqsOf(await stream.take(2))).toEqual([1, 2]);
    await matchAt((await started(direct)).admin, match.created).step();
    expect(seqsOf(await stream.take(1))).toEqual([3]);
    expect(stream.comments).not.toContain('heartbeat');
  });

  test('once it is known to be silent nothing waits for it, and the replica can still stop', async () => {
    const { proxy, replica, act } = await proxied();
    proxy.set('silent');
    await eventually(() => expect(replica.logLines.join()).toContain('the database is silent'));
    replica.logLines.length = 0;
    expectUnavailable(await act());
    expect(replica.logLines.find((line) => line.includes('reqId'))).toContain('has gone silent');
    await replica.stop();
  });

  test('a write that waits for a lock gets 503, and is cancelled on the server too', async () => {
    const { direct, act, backends, metrics } = await proxied();
    const holder = new pg.Client(direct.DATABASE_URL);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query('BEGIN; LOCK match_entries IN EXCLUSIVE MODE');
    expectUnavailable(await act());
    await eventually(async () => expect(await backends("wait_event_type = 'Lock'")).toBe(0));
    expect(await metrics()).toMatch(/^bb7_database_timeouts_total [1-9]/m);
    await holder.query('COMMIT');
    await eventually(async () => expect((await act()).body.seq).toBe(2));
  });

  test('a replica that is cut off in a transaction does not keep its locks', async () => {
    const { proxy, replica, client } = await proxied();
    const work = replica.service.db.transaction().execute(async (trx) => {
      await sql`SELECT pg_advisory_xact_lock(1)`.execute(trx);
      proxy.set('silent');
    });
    await expect(work).rejects.toThrow('did not answer');
    const tryLock = async () => (await client.query('SELECT pg_try_advisory_lock(1) AS got')).rows[0].got;
    await eventually(async () => expect(await tryLock()).toBe(true));
  });

  test('BB7_LISTEN_URL takes notices another way', async () => {
    const { proxy, backends, act, metrics } = await proxied({ listenDirectly: true });
    await eventually(async () => expect(await metrics()).toContain('bb7_database_listening 1'));
    proxy.set('down');
    expectUnavailable(await act());
    expect(await metrics()).toContain('bb7_database_listening 1');
    expect(await backends("query LIKE 'LISTEN%'")).toBe(1);
  });

  test('notices that never arrive are reported, with the setting that mends it', async () => {
    const { replica, metrics } = await proxied({ BB7_LISTEN_URL: (await newDatabase()).DATABASE_URL });
    await eventually(() => expect(replica.logLines.join()).toContain('set BB7_LISTEN_URL'));
    expect(await metrics()).toContain('bb7_database_listening 0');
  });

  test('BB7_DATABASE_CONNECTIONS bounds the pool', async () => {
    const { replica } = await proxied({ BB7_DATABASE_CONNECTIONS: '2', BB7_DATABASE_TIMEOUT_MS: '5000' });
    const ask = () => sql`SELECT pg_backend_pid() AS pid, pg_sleep(0.02)`.execute(replica.service.db);
    const answers = await Promise.all(upTo(8).map(ask));
    expect(new Set(answers.map(({ rows }) => rows[0].pid)).size).toBeLessThanOrEqual(2);
  });
});
