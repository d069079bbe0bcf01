import pg from 'pg';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { readProblem, withKey } from '../support/client.js';
import { newDatabase, onPostgres } from '../support/databases.js';
import { newOrganiser, startReplica } from '../support/replica.js';
import {
  brawler,
  CONCEDE,
  finished,
  matchAt,
  openMatch,
  playOf,
  READY,
  rollsOf,
  seeded,
  seqsOf,
  TEAMS,
  upTo,
} from '../support/served-match.js';
import { eventually, openStream } from '../support/streams.js';

describe.runIf(onPostgres)('replicas on one Postgres', () => {
  let [database, replicas, one, two] = [];
  beforeAll(async () => {
    database = await newDatabase();
    const caches = ['100', '100', '0', '0'];
    replicas = await Promise.all(caches.map((BB7_CACHE_MATCHES) => startReplica({ ...database, BB7_CACHE_MATCHES })));
    [one, two] = replicas;
  });
  afterAll(() => Promise.all(replicas.map(({ stop }) => stop())));

  /** One match as reached through each of two replicas, which both have it in their caches. */
  async function sharedMatch(more) {
    const here = await openMatch(one.admin, more);
    const there = matchAt(two.admin, here.created);
    await there.home.get(there.path);
    return [here, there];
  }

  test('give a match played through two in turn, with no cache, the events that one warm replica gives', async () => {
    const wanted = { ...seeded('relay'), options: { turnsPerHalf: 4 } };
    const warm = await openMatch(one.admin, wanted);
    const { state } = await warm.playUntil(finished, brawler);

    const { created } = await openMatch(replicas[2].admin, wanted);
    const cold = replicas.slice(2).map(({ admin }) => matchAt(admin, created));
    let view = await cold[0].deciding();
    while (!finished(view)) view = await cold[view.seq % 2].step(brawler, view);

    const log = await cold[0].log();
    expect(playOf(log)).toEqual(playOf(await warm.log()));
    expect(view.state).toEqual(state);
    const pauses = log.map(({ action, events }) => `${action.type}, then ${events.at(-1).kind}`);
    expect(pauses).toEqual(expect.arrayContaining(['move, then activation', 'push, then follow-up']));
    expect(rollsOf(log).filter((roll) => roll.for === 'block').length).toBeGreaterThan(5);
  });

  test('judge an action by the log, however stale their caches', async () => {
    const both = await sharedMatch();
    let view = await both[0].deciding();
    for (const turn of upTo(30)) view = await both[turn % 2].step(brawler, view);
    expect(await both[1].spectator.get(both[1].path)).toEqual(await both[0].spectator.get(both[0].path));
    expect(seqsOf(await both[1].log())).toEqual(upTo(31));
  });

  test('let exactly one of two racing actions land', async () => {
    for (const _ of upTo(10)) {
      const both = await sharedMatch();
      await both[0].home.post(both[0].actions, READY);
      await both[1].log();
      const answers = await Promise.all(
        both.map(({ away, actions }, index) =>
          away.send('POST', actions, { expectedSeq: 2, action: { type: 'ready', nonce: `racer ${index}` } }),
        ),
      );
      const [won, lost] = answers.sort((a, b) => a.status - b.status);
      expect(lost.body).toMatchObject({ status: 409, code: 'stale-seq', seq: 3 });
      for (const match of both) {
        expect((await match.log()).slice(2)).toEqual([won.body.entry]);
        expect((await match.away.get(match.path)).state).toEqual(won.body.state);
      }
    }
  });

  test('give a retry its first answer, at once or later', async () => {
    const everywhere = (send) => Promise.all(replicas.map(({ admin }) => send(admin)));
    const create = (admin) => admin.post('/v1/matches', TEAMS, withKey('k'));
    const created = await everywhere(create);
    const match = matchAt(one.admin, created[0]);
    await match.step();
    const act = ({ as }) => as(match.away.token).post(match.actions, { ...READY, expectedSeq: 2 }, withKey('k'));
    const acted = await everywhere(act);
    await match.step();

    expect([...created, ...(await everywhere(create))]).toEqual(Array(8).fill(created[0]));
    expect([...acted, ...(await everywhere(act))]).toEqual(Array(8).fill(acted[0]));
    expect(await match.log()).toHaveLength(4);
  });

  test("wake each other's streams", async () => {
    const [here, there] = await sharedMatch();
    const stream = await openStream(there.spectator, `${there.path}/stream`);
    await stream.take(1);
    for (const seq of [2, 3, 4]) {
      await here.step();
      expect(seqsOf(await stream.take(1))).toEqual([seq]);
    }
    expect(stream.comments).not.toContain('heartbeat');
  });

  test.each([
    ['a deleted match', 404, ({ path }) => one.admin.delete(path)],
    ['a reissued token', 401, ({ path }) => one.admin.post(`${path}/seats/home/token`)],
  ])('know of %s at once, with a warm cache', async (_, status, change) => {
    for (const ask of [(it) => it.home.refused.get(it.path), (it) => it.home.refused.post(it.actions, CONCEDE)]) {
      const [here, there] = await sharedMatch();
      await change(here);
      expect((await ask(there)).status).toBe(status);
    }
  });

  test('take a reissued token, and refuse a revoked key, at once', async () => {
    const [here, there] = await sharedMatch();
    const { token } = await one.admin.post(`${here.path}/seats/home/token`);
    expect((await two.admin.as(token).post(there.actions, READY)).seq).toBe(3);

    const { token: key, keyId } = await newOrganiser(one);
    await two.admin.as(key).get('/v1/matches');
    await one.admin.delete(`/v1/keys/${keyId}`);
    expect((await two.admin.as(key).refused.get('/v1/matches')).status).toBe(401);
  });

  test('answer 503 while the database is out of reach, and then carry on', async () => {
    const [here, there] = await sharedMatch();
    const name = new URL(database.DATABASE_URL).pathname.slice(1);
    const server = new pg.Client(inject('postgresUrl'));
    await server.connect();
    onTestFinished(() => server.end());
    const connections = `FROM pg_stat_activity WHERE datname = '${name}'`;
    await server.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await server.query(`SELECT pg_terminate_backend(pid) ${connections}`);
    await eventually(async () => expect((await server.query(`SELECT ${connections}`)).rowCount).toBe(0));

    const act = () => here.home.send('POST', here.actions, READY, withKey('k'));
    for (const { status, headers, body } of [await act(), await here.home.send('GET', here.path)])
      expect([status, body.code, headers.has('retry-after')]).toEqual([503, 'unavailable', true]);
    expect((await readProblem(await fetch(`${one.url}/readyz`))).status).toBe(503);
    expect((await fetch(`${one.url}/healthz`)).status).toBe(200);
    const { errors } = await here.home.graphql(`{ match(id: "${here.id}") { seq } }`);
    expect(errors).toMatchObject([{ extensions: { code: 'unavailable' } }]);

    await server.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await eventually(async () => expect((await act()).body.seq).toBe(2));
    const listeners = `SELECT ${connections} AND query LIKE 'LISTEN%'`;
    await eventually(async () => expect((await server.query(listeners)).rowCount).toBe(replicas.length));
    const stream = await openStream(there.spectator, `${there.path}/stream`);
    await stream.take(2);
    await here.step();
    expect(seqsOf(await stream.take(1))).toEqual([3]);
    expect(stream.comments).not.toContain('heartbeat');
  });
});
