import { beforeAll, describe, expect, test } from 'vitest';
import { OPERATIONS } from '../../src/api/operations/operations.js';
import { withKey } from '../support/client.js';
import { askTwin, ROOTS, schema, withoutNulls } from '../support/graphql-twins.js';
import { useReplica } from '../support/replica.js';
import {
  asks,
  brawler,
  CONCEDE,
  finished,
  NO_SUCH_ID,
  openMatch,
  READY,
  seeded,
  sheetOf,
  TEAMS,
} from '../support/served-match.js';
import { ENTRIES } from '../support/streams.js';

const replica = useReplica();

test('GraphQL has a root field for every REST operation, and no other', () => {
  expect(Object.keys(ROOTS).sort()).toEqual(OPERATIONS.map(({ name }) => name).sort());
});

describe('GraphQL gives the same data as REST', () => {
  const expectTwins = async (client, name, variables, rest) =>
    expect(await askTwin(client, name, variables)).toEqual(withoutNulls(rest));
  const ruleset = 'sevens';

  let played = null;
  beforeAll(async () => {
    played = await openMatch(replica.admin, { ...seeded('twins'), options: { turnsPerHalf: 1 }, externalId: 'final' });
    await played.playUntil(finished, brawler);
    await replica.admin.post(`${played.path}/seats/away/token`);
    await replica.admin.post('/v1/keys', { scopes: ['read'] });
  });

  test.each([
    ['rulesets', {}, '/v1/rulesets'],
    ['ruleset', { id: ruleset }, '/v1/rulesets/sevens'],
    ['races', { ruleset }, '/v1/rulesets/sevens/races'],
    ['skills', { ruleset, limit: 2 }, '/v1/rulesets/sevens/skills?limit=2'],
    ['specialPlays', { ruleset }, '/v1/rulesets/sevens/special-plays'],
    ['desperateMeasures', { ruleset }, '/v1/rulesets/sevens/desperate-measures'],
    ['rules', { ruleset }, '/v1/rulesets/sevens/rules'],
    ['rule', { ruleset, ruleId: 'TEAM-1' }, '/v1/rulesets/sevens/rules/TEAM-1'],
    ['matches', { status: 'FINISHED', externalId: 'final' }, '/v1/matches?status=finished&externalId=final'],
    ['organisations', {}, '/v1/organisations'],
    ['keys', { cursor: null }, '/v1/keys'],
  ])('for %s', async (name, variables, path) => {
    await expectTwins(replica.admin, name, variables, await replica.admin.get(path));
  });

  test("for log, with every member's fields in one query", async () => {
    const interfaceFields = Object.keys(schema.getType('Event').getFields());
    expect(interfaceFields).toEqual(['type', 'text']);
    await expectTwins(played.home, 'log', { matchId: played.id }, await played.home.get(`${played.path}/log`));
  });

  test('for match, at each kind of decision and at the end', async () => {
    const asked = (await played.log()).flatMap(({ seq, events }) => {
      const last = events.at(-1);
      return last?.type === 'asked' && last.side === 'home' ? [[last.kind, seq]] : [];
    });
    expect(asked.map(([kind]) => kind)).toEqual(expect.arrayContaining(['setup', 'turn', 'activation']));
    for (const at of new Map(asked).values())
      await expectTwins(played.home, 'match', { id: played.id, at }, await played.home.get(`${played.path}?at=${at}`));
    await expectTwins(played.home, 'match', { id: played.id }, await played.home.get(played.path));
  });

  test('for checkTeamSheet and adjudicate', async () => {
    const sheet = sheetOf(12);
    const checked = await replica.admin.post('/v1/team-sheets/check', { sheet });
    await expectTwins(replica.admin, 'checkTeamSheet', { sheet }, checked);

    const { example } = OPERATIONS.find(({ name }) => name === 'adjudicate');
    const actions = [{ activate: { player: 'home-1', as: 'MOVE' } }, { move: { to: { x: 7, y: 5 } } }];
    const ruling = await replica.admin.post('/v1/adjudicate', example);
    await expectTwins(replica.admin, 'adjudicate', { input: { ...example, actions } }, ruling);
  });

  // A retry over the other transport gets the first answer, so the two can be compared whole.
  test.each([
    ['createMatch', '/v1/matches', { ...TEAMS, ...seeded('s') }, { dice: { mode: 'SEEDED', seed: 's' } }],
    ['createMatch', '/v1/matches', { ...TEAMS, home: { team: sheetOf(7) } }, { externalId: null }],
    ['createOrganisation', '/v1/organisations', { name: 'Twins' }, {}],
    ['createKey', '/v1/keys', { scopes: ['read', 'play'] }, { scopes: ['READ', 'PLAY'] }],
  ])('for %s, under one idempotency key', async (name, path, body, inGraphql) => {
    const idempotencyKey = crypto.randomUUID();
    const first = await askTwin(replica.admin, name, { input: { ...body, ...inGraphql }, idempotencyKey });
    expect(first).toEqual(withoutNulls(await replica.admin.post(path, body, withKey(idempotencyKey))));
  });

  test('for submitAction and reissueToken, under one idempotency key', async () => {
    const { id: matchId, home, path, actions } = await openMatch(replica.admin);
    const retry = { matchId, idempotencyKey: 'k' };
    const acted = await home.post(actions, READY, withKey('k'));
    await expectTwins(home, 'submitAction', { ...retry, expectedSeq: 1, action: { ready: {} } }, acted);
    const reissued = await replica.admin.post(`${path}/seats/home/token`, undefined, withKey('k'));
    await expectTwins(replica.admin, 'reissueToken', { ...retry, seat: 'HOME' }, reissued);
  });

  test('for streamTicket, deleteMatch and revokeKey, by what they do', async () => {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, CONCEDE);
    const { ticket } = await askTwin(match.home, 'streamTicket', { matchId: match.id });
    expect((await fetch(`${replica.url}${match.path}/stream?after=2&ticket=${ticket}`)).status).toBe(204);

    expect(await askTwin(replica.admin, 'deleteMatch', { id: match.id })).toBe(true);
    expect((await replica.admin.refused.get(match.path)).status).toBe(404);

    const { id, key } = await replica.admin.post('/v1/keys', { scopes: ['read'] });
    expect(await askTwin(replica.admin, 'revokeKey', { id })).toBe(true);
    expect((await replica.admin.as(key).refused.get('/v1/matches')).status).toBe(401);
  });
});

describe('an action in GraphQL', () => {
  const submit = (match, seat, more) =>
    match[seat].graphql(`mutation { submitAction(matchId: "${match.id}", ${more}) { seq status } }`);

  test('is one field of a one-of input, with enums in capitals', async () => {
    const match = await openMatch(replica.admin);
    const { seat, seq } = await match.playUntil(asks('toss'));
    const { data } = await submit(match, seat, `expectedSeq: ${seq}, action: { chooseToss: { choice: KICK } }`);
    expect(data).toEqual({ submitAction: { seq: seq + 1, status: 'IN_PROGRESS' } });
    expect((await match.log()).at(-1).action).toEqual({ type: 'choose-toss', choice: 'kick' });
  });

  test.each([
    'action: {}',
    'action: { ready: {}, concede: {} }',
    'action: { ready: null }',
    'action: { ready: { type: "concede" } }',
    'action: { ready: { nonce: "a\\u0000" } }',
    'action: { ready: {} }, optionId: "ready"',
    'action: { chooseToss: { choice: "kick" } }',
  ])('is malformed as %s', async (given) => {
    const match = await openMatch(replica.admin);
    const { errors } = await submit(match, 'home', `expectedSeq: 1, ${given}`);
    expect(errors).toMatchObject([{ extensions: { code: 'malformed' } }]);
    expect(await match.log()).toHaveLength(1);
  });

  test.each([
    ['illegal-action', 'home', 1],
    ['stale-seq', 'home', 9],
    ['wrong-seat', 'away', 1],
  ])('is refused with %s, and what REST says of it, in `extensions`', async (code, seat, expectedSeq) => {
    const match = await openMatch(replica.admin);
    const body = { expectedSeq, action: { type: 'end-turn' } };
    const { type, title, detail, ...facts } = await match[seat].refused.post(match.actions, body);
    const { data, errors } = await submit(match, seat, `expectedSeq: ${expectedSeq}, action: { endTurn: {} }`);
    expect(data).toEqual({ submitAction: null });
    expect(errors).toMatchObject([{ message: detail, path: ['submitAction'], extensions: { ...facts, code } }]);
  });
});

describe('a GraphQL request', () => {
  const NEW_KEY = 'mutation { createKey(input: { name: "By URL", scopes: [READ] }) { id } }';
  const byUrl = (method, parameters) =>
    fetch(`${replica.url}/graphql?${new URLSearchParams(parameters)}`, { method, headers: replica.admin.credential });

  test('keeps its other answers when one field is refused, and is not to be cached', async () => {
    const { data, errors, headers } = await replica.admin
      .as(null)
      .graphql('{ ruleset(id: "sevens") { id } keys { next } }');
    expect(data).toEqual({ ruleset: { id: 'sevens' }, keys: null });
    expect(errors).toMatchObject([{ extensions: { code: 'unauthenticated' } }]);
    expect(headers.get('cache-control')).toBe('no-store');
  });

  test.each([
    ['{ ruleset(', {}],
    ['{ colour }', {}],
    ['query ($id: ID!) { match(id: $id) { seq } }', { id: [] }],
    ['query A { __typename } query B { __typename }', {}],
    [ENTRIES, { id: NO_SUCH_ID }],
    ['', {}],
    ['{}', {}],
    ['7', {}],
    [undefined, {}],
    ['{ __typename }', 'variables'],
  ])('is malformed as %j with %j', async (query, variables) => {
    const { status, errors } = await replica.admin.graphql(query, variables);
    expect({ status, errors }).toMatchObject({ status: 400, errors: [{ extensions: { code: 'malformed' } }] });
  });

  test('may be a query in a URL, but never a mutation', async () => {
    expect(await (await byUrl('GET', { query: '{ __typename }' })).json()).toEqual({ data: { __typename: 'Query' } });
    expect((await byUrl('GET', { query: '{ __typename }', operationName: 'Other' })).status).toBe(400);
    for (const method of ['GET', 'HEAD']) expect((await byUrl(method, { query: NEW_KEY })).status).toBe(400);
    expect((await replica.admin.get('/v1/keys')).items.map(({ name }) => name)).not.toContain('By URL');
  });

  test('that is too large gets the code that REST gives', async () => {
    const { status, errors } = await replica.admin.graphql(`{ __typename } #${'x'.repeat(8 * 2 ** 20)}`);
    expect([status, errors[0].extensions.code]).toEqual([413, 'too-large']);
  });
});
