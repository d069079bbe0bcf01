import { once } from 'node:events';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newDatabase } from '../support/databases.js';
import { finishMatch, newKeeper, openWebhook, TO_LOOPBACK } from '../support/receiver.js';
import { ADMIN_KEY, newOrganiser, startReplica, useReplica } from '../support/replica.js';
import { asks, NO_SUCH_ID, openMatch, READY, seeded, TEAMS, upTo } from '../support/served-match.js';
import { ENTRIES, eventually, openSocket, openStream, subscribe } from '../support/streams.js';

const METRICS_KEY = 'the-key-of-the-scraper';
const replica = useReplica({ BB7_METRICS_KEY: METRICS_KEY, BB7_LOG_LEVEL: 'trace', ...TO_LOOPBACK });
const run = (statement) => sql.raw(statement).execute(replica.service.db);
const get = (path, token, headers?) =>
  fetch(replica.url + path, { headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers } });

/** Makes each insert into a table fail, as a constraint does: with the whole row in the error. */
async function breakInserts(table) {
  await run(`ALTER TABLE ${table} ADD CONSTRAINT broken CHECK (false) NOT VALID`);
  const mend = () => run(`ALTER TABLE ${table} DROP CONSTRAINT IF EXISTS broken`);
  onTestFinished(mend);
  return mend;
}

describe('metrics', () => {
  const scrape = async () => (await get('/metrics', METRICS_KEY)).text();
  const figure = async (name) =>
    Number(
      (await scrape())
        .split('\n')
        .find((line) => line.startsWith(`${name} `))
        ?.split(' ')
        .at(-1),
    );

  test('are for the operator alone, and their key opens nothing else', async () => {
    const { token } = await newOrganiser(replica);
    const seat = (await openMatch(replica.admin)).home.token;
    const statuses = [];
    for (const key of [METRICS_KEY, ADMIN_KEY, token, seat, 'wrong', undefined])
      statuses.push((await get('/metrics', key)).status);
    expect(statuses).toEqual([200, 200, 403, 403, 401, 401]);
    expect((await get('/v1/matches', METRICS_KEY)).status).toBe(401);
    expect((await get('/metrics', METRICS_KEY)).headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/);
  });

  test("count requests by route and status, with no caller's text in a label", async () => {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, READY);
    for (const _ of upTo(2)) await match.home.refused.post(match.actions, READY);
    for (const path of ['/made-up-1', '/made-up-2', '/v1/matches/made-up-3']) await get(path, ADMIN_KEY);
    const count = (labels) => figure(`bb7_http_request_duration_seconds_count{${labels}}`);
    expect(await count('method="POST",route="/v1/matches/:id/actions",status="200"')).toBe(1);
    expect(await count('method="POST",route="/v1/matches/:id/actions",status="409"')).toBe(2);
    expect(await scrape()).not.toMatch(new RegExp(`made-up|${match.id}`));
    expect(await figure('process_resident_memory_bytes')).toBeGreaterThan(0);
  });

  test('count streams and sockets while they are open', async () => {
    const open = () => Promise.all(['sse', 'websocket'].map((by) => figure(`bb7_open_streams{transport="${by}"}`)));
    const match = await openMatch(replica.admin);
    const stream = await openStream(match.home, `${match.path}/stream`);
    const socket = openSocket(replica.url, { headers: match.home.credential });
    subscribe(socket, ENTRIES, { id: match.id });
    await eventually(async () => expect(await open()).toEqual([1, 1]));
    stream.leave();
    await socket.dispose();
    await eventually(async () => expect(await open()).toEqual([0, 0]));
  });

  test('show work that is overdue', async () => {
    const overdue = () => figure('bb7_work_overdue_seconds{work="results"}');
    expect(await overdue()).toBe(0);
    const { id: campaignId } = await replica.admin.post('/v1/campaigns', { name: 'Stuck' });
    const ids = `'${(await openMatch(replica.admin)).id}', '${campaignId}', '${NO_SUCH_ID}'`;
    await run(`INSERT INTO campaign_matches (match_id, campaign_id, fixture_id) VALUES (${ids})`);
    onTestFinished(() => run('DELETE FROM campaign_matches'));
    await run(`INSERT INTO campaign_outbox (match_id, campaign_id, fixture_id, seq, created_at)
      VALUES (${ids}, 1, now() - interval '1 hour')`);
    expect(await overdue()).toBeGreaterThanOrEqual(3600);
  });
});

describe('a request id', () => {
  const idOf = async (path, given) =>
    (await get(path, undefined, given && { 'x-request-id': given })).headers.get('x-request-id');

  test.each(['/healthz', '/v1/matches', '/nowhere', '/v1/matches/%zz', '/graphql'])(
    'comes back from %s',
    async (path) => {
      expect(await idOf(path, 'Root=1-67891233-abcdef')).toBe('Root=1-67891233-abcdef');
    },
  );

  test.each([undefined, 'two words', '<b>', 'x'.repeat(129)])('is made afresh in place of %s', async (given) => {
    expect(await idOf('/healthz', given)).toMatch(/^[\da-f-]{36}$/);
  });

  test('leads from a 500 to its line in the log, over REST and GraphQL', async () => {
    await breakInserts('matches');
    const rest = await replica.admin.send('POST', '/v1/matches', TEAMS);
    const teams = '{ home: { team: { preset: "orc" } }, away: { team: { preset: "orc" } } }';
    const graph = await replica.admin.graphql(`mutation { createMatch(input: ${teams}) { id } }`);
    for (const [{ headers }, detail] of [
      [rest, rest.body.detail],
      [graph, graph.errors[0].message],
    ]) {
      const id = headers.get('x-request-id');
      expect(detail).toContain(`request id ${id}`);
      expect(replica.logLines.filter((line) => line.includes(id)).join()).toContain('violates check constraint');
    }
  });
});

test('the log holds no secret at its most talkative, whether requests succeed or fail', async () => {
  const seed = 'a-secret-seed';
  const keeper = await newKeeper(replica);
  const webhook = await openWebhook(keeper);
  const wanted = seeded(seed);
  const match = await openMatch(keeper, wanted);
  const { seq, seat, decision } = await match.playUntil(asks('pick-play'));
  const { action } = decision.options.find((option) => option.action.plays?.length);
  const [pick] = action.plays;
  const picking = { expectedSeq: seq, action };
  const { ticket } = await match.home.post(`${match.path}/stream-tickets`);
  await openStream({ url: replica.url }, `${match.path}/stream?ticket=${ticket}`).then(({ leave }) => leave());
  const socket = openSocket(replica.url, { connectionParams: match.away.credential });
  const { results } = subscribe(socket, ENTRIES, { id: match.id });
  await eventually(() => expect(results).toHaveLength(seq));
  await subscribe(socket, `subscription { "${seed}"`).ended;
  await finishMatch(keeper);
  await webhook.delivered(1);

  await get(`/nowhere?ticket=${ticket}`, keeper.token);
  await keeper.send('POST', '/v1/matches', Buffer.from(`{"seed": "${seed}" oops`));
  await keeper.graphql('mutation ($input: NewMatchInput!) { createMatch(input: $input) { id } }', { input: { seed } });
  await keeper.graphql(`{ match(id: "${seed}" }`);
  const raw = connect(new URL(replica.url).port, '127.0.0.1').resume();
  await once(raw.end(`GET / HTTP/1.1\r\nAuthorization: Bearer ${keeper.token}\r\nnot a header\r\n\r\n`), 'close');

  const mends = [await breakInserts('match_entries'), await breakInserts('matches'), await breakInserts('webhooks')];
  const failures = [
    await match[seat].refused.post(match.actions, picking),
    await keeper.refused.post('/v1/matches', { ...TEAMS, ...wanted }),
    await keeper.refused.post('/v1/webhooks', { url: webhook.url, eventTypes: ['match-finished'] }),
  ];
  expect(failures.map(({ status }) => status)).toEqual([500, 500, 500]);
  for (const mend of mends) await mend();
  await match[seat].post(match.actions, picking);

  const stored = await run('SELECT secret FROM service_secrets UNION SELECT dice_secret FROM matches');
  const secrets = [
    ...[ADMIN_KEY, METRICS_KEY, keeper.token, ticket, seed, pick, webhook.secret, 'whsec_'],
    ...Object.values(match.created.tokens),
    ...stored.rows.map(({ secret }) => secret),
  ];
  const log = replica.logLines.join('');
  expect(log).toContain(`"path":"${match.path}/stream"`);
  // A Buffer is logged as a list of its bytes.
  expect(secrets.filter((secret) => log.includes(secret) || log.includes(Buffer.from(secret).join()))).toEqual([]);
});

test.each([
  ['127.0.0.1', [401, 429, 401]],
  ['', [401, 429, 429]],
])('with BB7_TRUSTED_PROXIES=%s, X-Forwarded-For gives the statuses %j', async (BB7_TRUSTED_PROXIES, expected) => {
  const { url, stop } = await startReplica({ ...(await newDatabase()), BB7_RATE_LIMIT: '1', BB7_TRUSTED_PROXIES });
  onTestFinished(stop);
  const statuses = [];
  for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.2'])
    statuses.push((await fetch(`${url}/v1/matches`, { headers: { 'x-forwarded-for': address } })).status);
  expect(statuses).toEqual(expected);
});

test('the addresses of one IPv6 /64 share a rate limit', async () => {
  const settings = { BB7_RATE_LIMIT: '1', BB7_TRUSTED_PROXIES: '127.0.0.1' };
  const { url, stop } = await startReplica({ ...(await newDatabase()), ...settings });
  onTestFinished(stop);
  const statuses = [];
  for (const address of ['2001:db8::1', '2001:db8::2', '2001:db8:0:1::1'])
    statuses.push((await fetch(`${url}/v1/matches`, { headers: { 'x-forwarded-for': address } })).status);
  expect(statuses).toEqual([401, 429, 401]);
});
