import { describe, expect, test } from 'vitest';
import { pointersOf, withKey } from '../support/client.js';
import { newOrganiser, useReplica } from '../support/replica.js';
import { asks, CONCEDE, matchAt, openMatch, READY, rollsOf, TEAMS, upTo } from '../support/served-match.js';

const replica = useReplica();
const REUSED = { status: 422, code: 'idempotency-key-reused' };

describe('a retried action', () => {
  /** Away's `ready` rolls the first dice. */
  const ROLLING = { expectedSeq: 2, action: { type: 'ready', nonce: 'n' } };
  async function halfReady() {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, READY, withKey('k'));
    return { match, send: (key, body = ROLLING) => match.away.post(match.actions, body, withKey(key)) };
  }

  test('gets its first answer and no new dice, however far the match has moved on', async () => {
    const { match, send } = await halfReady();
    const first = await send('k');
    expect(rollsOf([first.entry])).not.toEqual([]);
    expect(await send('k')).toEqual(first);
    const { seq } = await match.playUntil(asks('turn'));
    expect(await send('k')).toEqual(first);
    await match.home.post(match.actions, CONCEDE);
    expect(await send('k')).toEqual(first);
    expect(await match.log()).toHaveLength(seq + 1);
  });

  test('lands once when its tries overlap', async () => {
    const { match, send } = await halfReady();
    const [first, ...rest] = await Promise.all(upTo(6).map(() => send('k')));
    expect(rest).toEqual(Array(5).fill(first));
    expect(await match.log()).toHaveLength(3);
  });

  test('may quote its key, and order its fields another way', async () => {
    const { send } = await halfReady();
    const first = await send('k');
    expect(await send('"k"', { action: { nonce: 'n', type: 'ready' }, expectedSeq: 2 })).toEqual(first);
  });

  test('with another body is refused, even one that would be legal', async () => {
    const { match, send } = await halfReady();
    await send('k');
    for (const body of [{ ...ROLLING, action: { type: 'ready' } }, CONCEDE])
      expect(await match.away.refused.post(match.actions, body, withKey('k'))).toMatchObject(REUSED);
    expect(await match.log()).toHaveLength(3);
  });

  test.each(['fly', '\ud800'])('finds its key still free after a refusal of the option %j', async (optionId) => {
    const { match, send } = await halfReady();
    const problem = await match.away.refused.post(match.actions, { expectedSeq: 2, optionId }, withKey('k'));
    expect(problem.code).toBe('illegal-action');
    expect((await send('k')).seq).toBe(3);
  });

  test('is refused once its token has been reissued', async () => {
    const { match, send } = await halfReady();
    await send('k');
    await replica.admin.post(`${match.path}/seats/away/token`);
    expect((await match.away.refused.post(match.actions, ROLLING, withKey('k'))).status).toBe(401);
  });

  test('has a key of 1 to 255 characters', async () => {
    const { match, send } = await halfReady();
    for (const key of ['""', 'k'.repeat(256)])
      expect(pointersOf(await match.away.refused.post(match.actions, ROLLING, withKey(key)))).toEqual([
        '/idempotencyKey',
      ]);
    expect((await send('k'.repeat(255))).seq).toBe(3);
  });
});

describe('a retried creation', () => {
  test('of a match makes one, and gets its first view and tokens', async () => {
    const organiser = await newOrganiser(replica);
    const create = () => organiser.post('/v1/matches', TEAMS, withKey('k'));
    const [first, ...rest] = await Promise.all(upTo(4).map(create));
    await matchAt(organiser, first).step();
    expect([...rest, await create()]).toEqual(Array(4).fill(first));
    expect(await organiser.refused.post('/v1/matches', { ...TEAMS, externalId: 'x' }, withKey('k'))).toMatchObject(
      REUSED,
    );
    expect((await organiser.get('/v1/matches')).items).toHaveLength(1);
  });

  test("never meets another caller's key", async () => {
    const create = async () => (await newOrganiser(replica)).post('/v1/matches', TEAMS, withKey('shared'));
    expect((await create()).id).not.toBe((await create()).id);
  });

  test.each([
    ['/v1/organisations', { name: 'One' }, { name: 'Two' }],
    ['/v1/keys', { scopes: ['read'] }, { scopes: ['play'] }],
  ])('at %s makes one, and gets the same answer', async (path, body, otherBody) => {
    const count = async () => (await replica.admin.get(path)).items.length;
    const before = await count();
    const [first, ...rest] = await Promise.all(upTo(3).map(() => replica.admin.post(path, body, withKey(path))));
    expect(rest).toEqual([first, first]);
    expect(await replica.admin.refused.post(path, otherBody, withKey(path))).toMatchObject(REUSED);
    expect(await count()).toBe(before + 1);
  });

  test("of a seat's token replaces it once", async () => {
    const match = await openMatch(replica.admin);
    const reissue = (seat) => replica.admin.send('POST', `${match.path}/seats/${seat}/token`, undefined, withKey('k'));
    const { body: first } = await reissue('home');
    expect((await reissue('home')).body).toEqual(first);
    expect((await reissue('away')).body).toMatchObject(REUSED);
    expect((await replica.admin.as(first.token).get(match.path)).seq).toBe(2);
  });
});
