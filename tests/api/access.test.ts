import { createHash, createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/operations.js';
import { pointersOf } from '../support/client.js';
import { ADMIN_KEY, newOrganiser, useReplica } from '../support/replica.js';
import { CONCEDE, NO_SUCH_ID, openMatch, READY, TEAMS } from '../support/served-match.js';

const replica = useReplica();
const SCOPES = ['read', 'play', 'organise', 'rule', 'admin'];
const keyWith = async (scopes) => replica.admin.as((await replica.admin.post('/v1/keys', { scopes })).key);
const idsOf = ({ items }) => items.map(({ id }) => id);

describe('an API key', () => {
  test.each(OPERATIONS.filter(({ access }) => access !== 'open').map(({ method, path }) => [method, path]))(
    'or a token is needed for %s %s',
    async (method, route) => {
      const path = route.replace('{id}', NO_SUCH_ID).replace('{seat}', 'home');
      for (const headers of [{}, { authorization: 'Bearer bb7key_unknown' }, { authorization: ADMIN_KEY }]) {
        const answer = await replica.admin.as(null).send(method, path, undefined, headers);
        expect([answer.status, answer.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
      }
    },
  );

  test.each([
    ['read', 'GET', '/v1/matches'],
    ['read', 'GET', '{match}'],
    ['read', 'GET', '{match}/log'],
    ['read', 'POST', '{match}/stream-tickets'],
    ['play', 'POST', '/v1/matches', TEAMS],
    ['rule', 'POST', '{match}/seats/home/token'],
    ['admin', 'DELETE', '{match}'],
    ['admin', 'GET', '/v1/keys'],
    ['admin', 'POST', '/v1/keys', { scopes: ['read'] }],
    ['admin', 'GET', '/v1/organisations'],
  ])('needs the %s scope, and no other, for %s %s', async (scope, method, route, body = undefined) => {
    const path = route.replace('{match}', (await openMatch(replica.admin)).path);
    const without = await keyWith(SCOPES.filter((each) => each !== scope));
    expect((await without.send(method, path, body)).body).toMatchObject({ status: 403, code: 'missing-scope', scope });
    expect((await (await keyWith([scope])).send(method, path, body)).ok).toBe(true);
  });

  test('stops working once it is revoked, and stays in the list', async () => {
    const organiser = await newOrganiser(replica);
    await organiser.get('/v1/matches');
    await replica.admin.delete(`/v1/keys/${organiser.keyId}`);
    expect((await organiser.refused.get('/v1/matches')).status).toBe(401);
    expect((await replica.admin.get(`/v1/keys?organisationId=${organiser.organisationId}`)).items).toMatchObject([
      { id: organiser.keyId, revokedAt: expect.any(String) },
    ]);
    for (const id of [NO_SUCH_ID, 'x']) expect((await replica.admin.refused.delete(`/v1/keys/${id}`)).status).toBe(404);
  });

  test('is stored only as its hash, which is no key', async () => {
    const { id, key } = await replica.admin.post('/v1/keys', { scopes: ['read'] });
    const row = await replica.service.db.selectFrom('apiKeys').selectAll().where('id', '=', id).executeTakeFirst();
    expect(row.hash).toBe(createHash('sha256').update(key).digest('hex'));
    expect(JSON.stringify(row)).not.toContain(key.slice(-20));
    expect((await replica.admin.as(row.hash).refused.get('/v1/matches')).status).toBe(401);
  });

  test('does not follow from its id and the key that made it, which may leak later', async () => {
    const { id, key } = await replica.admin.post('/v1/keys', { scopes: ['read'] });
    expect(key).not.toContain(createHmac('sha256', ADMIN_KEY).update(id).digest('base64url'));
  });

  test('takes no seat', async () => {
    const match = await openMatch(replica.admin);
    expect((await replica.admin.get(match.path)).seat).toBe('spectator');
    expect((await replica.admin.refused.post(match.actions, CONCEDE)).code).toBe('wrong-seat');
  });
});

describe('an organisation', () => {
  test("gets the same 404 for another's match as for none, whatever its key", async () => {
    const match = await openMatch(await newOrganiser(replica));
    for (const stranger of [await newOrganiser(replica), await newOrganiser(replica, ['play']), replica.admin]) {
      const none = await stranger.refused.get(`/v1/matches/${NO_SUCH_ID}`);
      expect(none.status).toBe(404);
      for (const tail of ['', '?at=1', '/log', '/stream'])
        expect(await stranger.refused.get(match.path + tail)).toEqual(none);
      for (const tail of ['/stream-tickets', '/seats/home/token'])
        expect(await stranger.refused.post(match.path + tail)).toEqual(none);
      expect(await stranger.refused.post(match.actions, CONCEDE)).toEqual(none);
      expect(await stranger.refused.delete(match.path)).toEqual(none);
    }
    expect(idsOf(await replica.admin.get('/v1/matches'))).not.toContain(match.id);
  });

  test('manages its own keys and nothing else', async () => {
    const [ours, theirs] = [await newOrganiser(replica), await newOrganiser(replica)];
    const { organisationId } = theirs;
    expect(idsOf(await ours.get('/v1/organisations'))).toEqual([ours.organisationId]);
    expect(idsOf(await ours.get('/v1/keys'))).toEqual([ours.keyId]);
    expect((await ours.post('/v1/keys', { scopes: ['read'] })).organisationId).toBe(ours.organisationId);
    expect((await ours.refused.get(`/v1/keys?organisationId=${organisationId}`)).status).toBe(404);
    expect((await ours.refused.post('/v1/keys', { scopes: ['read'], organisationId })).status).toBe(404);
    expect((await ours.refused.delete(`/v1/keys/${theirs.keyId}`)).status).toBe(404);
    expect((await ours.refused.post('/v1/organisations', { name: 'Another' })).status).toBe(403);
  });
});

describe('a seat token', () => {
  test('works for its own seat and match, as it was issued', async () => {
    const [match, other] = [await openMatch(replica.admin), await openMatch(replica.admin)];
    const { token } = match.spectator;
    for (const seat of ['home', 'away', 'spectator']) expect((await match[seat].get(match.path)).seat).toBe(seat);
    for (const changed of [token.replace('spectator', 'home'), token.slice(0, -1), `${token}.`, 'bb7seat'])
      expect((await replica.admin.as(changed).refused.get(match.path)).status).toBe(401);
    expect((await replica.admin.as(token.replace(match.id, other.id)).refused.get(other.path)).status).toBe(401);
    expect((await match.home.refused.get(other.path)).status).toBe(404);
    expect((await match.home.refused.post(other.actions, READY)).status).toBe(404);
    expect((await match.spectator.refused.post(match.actions, CONCEDE)).code).toBe('wrong-seat');
  });

  test('has no scope', async () => {
    const { home, path } = await openMatch(replica.admin);
    const refusals = await Promise.all([
      home.refused.get('/v1/matches'),
      home.refused.get('/v1/keys'),
      home.refused.post('/v1/matches', TEAMS),
      home.refused.post(`${path}/seats/away/token`),
      home.refused.delete(path),
    ]);
    expect(refusals.map(({ code }) => code)).toEqual(Array(5).fill('missing-scope'));
  });

  test('is replaced by an entry that the other coach sees', async () => {
    const match = await openMatch(replica.admin);
    const { token, seq } = await replica.admin.post(`${match.path}/seats/home/token`);
    const { items } = await match.away.get(`${match.path}/log?after=1`);
    expect(items).toMatchObject([{ seq, by: { kind: 'organiser' }, action: { type: 'reissue-token', seat: 'home' } }]);
    expect((await match.home.refused.get(`${match.path}?at=1`)).status).toBe(401);
    expect((await match.home.refused.post(match.actions, READY)).status).toBe(401);
    expect((await replica.admin.as(token).post(match.actions, READY)).seq).toBe(3);
  });

  test('is not replaced by a request with a field or a seat that is unknown', async () => {
    const match = await openMatch(replica.admin);
    const refusal = (seat, body) => replica.admin.refused.post(`${match.path}/seats/${seat}/token`, body);
    expect(pointersOf(await refusal('referee'))).toEqual(['/seat']);
    expect(pointersOf(await refusal('home', { keepOld: true }))).toEqual(['/keepOld']);
    expect((await replica.admin.post(`${match.path}/seats/home/token`, {})).seq).toBe(2);
  });
});

test('no other origin may read an answer unless the operator says so', async () => {
  const { headers } = await replica.admin.send('GET', '/v1/rulesets', undefined, { origin: 'https://league.example' });
  expect(headers.get('access-control-allow-origin')).toBeNull();
});
