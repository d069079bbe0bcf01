/** The settings of a replica that strangers and browsers reach. */
import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { pointersOf, withKey } from '../support/client.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import { CONCEDE, openMatch, READY, TEAMS, upTo } from '../support/served-match.js';
import { ENTRIES, openSocket, subscribe } from '../support/streams.js';

const LIMIT = 80;
const LEAGUE = 'https://league.example';
const replica = useReplica({ BB7_GUEST_PLAY: 'on', BB7_RATE_LIMIT: String(LIMIT), BB7_CORS_ORIGINS: `${LEAGUE}/` });

describe('a guest', () => {
  const guest = () => replica.admin.as(null);

  test('plays a match that is in no list, and that only its tokens reach', async () => {
    const match = await openMatch(guest());
    expect((await match.home.post(match.actions, READY)).seq).toBe(2);
    expect((await guest().refused.get(match.path)).status).toBe(401);
    expect((await guest().refused.get('/v1/matches')).status).toBe(401);
    expect((await replica.admin.refused.get(match.path)).status).toBe(404);
    expect((await replica.admin.get('/v1/matches')).items).toEqual([]);

    const { organisationId } = await replica.service.book.latest(match.id);
    expect((await replica.admin.refused.post('/v1/keys', { organisationId, scopes: ['read'] })).status).toBe(404);
  });

  test('is not what a bad key becomes', async () => {
    expect((await replica.admin.as('mistyped').refused.post('/v1/matches', TEAMS)).status).toBe(401);
  });

  test('needs an idempotency key too long to guess', async () => {
    expect(pointersOf(await guest().refused.post('/v1/matches', TEAMS, withKey('1')))).toEqual(['/idempotencyKey']);
    const key = withKey(randomUUID());
    expect(await guest().post('/v1/matches', TEAMS, key)).toEqual(await guest().post('/v1/matches', TEAMS, key));
  });

  test('has a tighter limit on making matches than on other requests', async () => {
    const answers = await Promise.all(upTo(31).map(() => guest().send('POST', '/v1/matches', TEAMS)));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([201, 429]));
    expect((await guest().get('/v1/rulesets/sevens')).id).toBe('sevens');
  });
});

describe('the rate limit', () => {
  const QUERY = '{ ruleset(id: "sevens") { id } }';

  test('counts REST and GraphQL together, for each credential', async () => {
    const organiser = await newOrganiser(replica);
    const answers = await Promise.all(
      upTo(LIMIT).map((n) => (n % 2 ? organiser.graphql(QUERY) : organiser.send('GET', '/v1/matches'))),
    );
    expect(answers.map(({ status }) => status)).toEqual(Array(LIMIT).fill(200));

    const [rest, graphql] = [await organiser.send('GET', '/v1/matches'), await organiser.graphql(QUERY)];
    expect([rest.body.code, graphql.errors[0].extensions.code]).toEqual(['rate-limited', 'rate-limited']);
    for (const { status, headers } of [rest, graphql]) {
      expect(status).toBe(429);
      expect(upTo(60)).toContain(Number(headers.get('retry-after')));
    }
    expect((await replica.admin.graphql(QUERY)).status).toBe(200);
    expect((await fetch(`${replica.url}/readyz`, { headers: organiser.credential })).status).toBe(200);
  });

  test('counts each subscription on a socket', async () => {
    const match = await openMatch(await newOrganiser(replica));
    await match.home.post(match.actions, CONCEDE);
    const socket = openSocket(replica.url, { connectionParams: match.away.credential });
    const ends = await Promise.all(upTo(LIMIT + 1).map(() => subscribe(socket, ENTRIES, { id: match.id }).ended));
    expect(ends.filter((end) => end !== 'complete')).toMatchObject([[{ extensions: { code: 'rate-limited' } }]]);
  });
});

describe('CORS', () => {
  test.each(['/v1/matches', '/graphql'])('lets a listed origin send its headers to %s', async (path) => {
    const asked = 'authorization,content-type,idempotency-key';
    const { status, headers } = await fetch(replica.url + path, {
      method: 'OPTIONS',
      headers: { origin: LEAGUE, 'access-control-request-method': 'POST', 'access-control-request-headers': asked },
    });
    expect(status).toBe(204);
    expect(Object.fromEntries(headers)).toMatchObject({
      'access-control-allow-origin': LEAGUE,
      'access-control-allow-headers': asked,
      'access-control-allow-methods': expect.stringMatching(/POST.*DELETE/),
    });
  });

  test('lets it, and no other, read an error and its Retry-After', async () => {
    const from = async (origin) => (await replica.admin.send('POST', '/v1/matches', {}, { origin })).headers;
    const listed = await from(LEAGUE);
    expect(listed.get('access-control-allow-origin')).toBe(LEAGUE);
    expect(listed.get('access-control-expose-headers')).toContain('Retry-After');
    expect((await from('https://other.example')).get('access-control-allow-origin')).toBeNull();
  });
});
