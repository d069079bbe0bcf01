import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { getIntrospectionQuery, parse } from 'graphql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { DECISION_WORK } from '../../src/analysis/odds/decision.js';
import { PLAN_WORK } from '../../src/analysis/odds/plan.js';
import { BODY_LIMIT } from '../../src/api/errors.js';
import { HEAVY } from '../../src/api/graphql/cost.js';
import { GRAPHQL_LIMITS } from '../../src/api/graphql/documents.js';
import { SHEET_BYTES } from '../../src/api/operations/campaigns/files.js';
import { GUEST_MATCHES_A_MINUTE } from '../../src/api/sessions.js';
import { MOST_RESULTS } from '../../src/campaigns/imports.js';
import { MOST_CHOICES } from '../../src/campaigns/log/allowance.js';
import { MOST_CHALLENGES } from '../../src/campaigns/season/fixtures.js';
import { MOST_STAGES } from '../../src/campaigns/season/stages.js';
import { MOST_TEAMS } from '../../src/campaigns/shapes/settings.js';
import { MAX_COLUMNS, MAX_ROWS } from '../../src/campaigns/spreadsheets/table.js';
import { MOST_PLAYS } from '../../src/matches/custom-plays.js';
import * as matchLimits from '../../src/matches/limits.js';
import { MOST_BYTES } from '../../src/matches/proof/export-file.js';
import { VERIFY_SECONDS } from '../../src/matches/proof/exports.js';
import { MAX_NESTING } from '../../src/requests/json.js';
import { MAX_PAGE } from '../../src/requests/page.js';
import * as timeLimit from '../../src/requests/time-limit.js';
import { MOST_DICE } from '../../src/rules/adjudicate.js';
import { MAX_ROLLS } from '../../src/rules/odds/rehearsal.js';
import { readSettings } from '../../src/service/settings.js';
import { MOST_WEBHOOKS } from '../../src/webhooks/webhooks.js';
import { pointersOf } from '../support/client.js';
import { newDatabase } from '../support/databases.js';
import { OPENAPI, PUBLISHED, ROOT_FIELDS, resolved } from '../support/published.js';
import { startReplica, useReplica } from '../support/replica.js';
import { openCampaign, upload } from '../support/served-campaign.js';
import { CONCEDE, openMatch, upTo } from '../support/served-match.js';
import { openSocket, subscribe } from '../support/streams.js';

const replica = useReplica();
const { withinSeconds } = timeLimit;
const page = readFileSync('docs/limits.md', 'utf8');
const each = (count, text) => upTo(count).map(text).join(' ');
const naming = (limit) => expect.stringMatching(new RegExp(`\\b${limit}\\b`));

/** The one length that some fields of requests share. */
function most(...places) {
  const lengths = places.map((place) => {
    const [shape, field] = place.split('.');
    const { maxLength, maxItems } = OPENAPI.components.schemas[`${shape}Input`].properties[field];
    return maxLength ?? maxItems;
  });
  return new Set(lengths).size === 1 ? lengths[0] : lengths;
}

test('docs/limits.md gives the limits that the code has', () => {
  const table = [...page.matchAll(/^\| (.+) \| ([\d,]+) \|/gm)];
  expect(Object.fromEntries(table.map(([, what, figure]) => [what, Number(figure.replaceAll(',', ''))]))).toEqual({
    'Bytes in a body': BODY_LIMIT,
    'Bytes in a body for `/v1/verify`, `/v1/campaigns/verify` or `/graphql`': MOST_BYTES,
    'Bytes in a spreadsheet': SHEET_BYTES,
    'Levels of nesting in JSON': MAX_NESTING,
    'Characters in the name of a team, player or coach': most('TeamSheet.name', 'SheetPlayer.name', 'Coach.name'),
    'Characters in the name of a campaign or stage': most('NewCampaign.name', 'NewStage.name'),
    'Characters in an external id': most('NewMatch.externalId', 'NewStage.externalId'),
    'Characters in a reason': most('Correction.reason', 'RewindAction.reason'),
    'Items on a page': MAX_PAGE,
    'Requests a minute for a credential, unless `BB7_RATE_LIMIT` is set': readSettings({}).rateLimit,
    'Guest matches a minute for an address': GUEST_MATCHES_A_MINUTE,
    'Open streams and subscriptions for a credential': matchLimits.STREAMS_PER_CREDENTIAL,
    'Open streams and subscriptions on a replica': matchLimits.STREAMS_PER_REPLICA,
    "Seconds that a stream's reader may take over one entry": matchLimits.STALL_MS / 1000,
    'Entries in a match': matchLimits.MOST_ENTRIES,
    'Further entries for rulings and new tokens': matchLimits.ENTRIES_FOR_RULINGS,
    'Actions in an adjudication': most('Case.actions'),
    'Dice in an adjudication': MOST_DICE,
    'Actions in a plan': most('Plan.actions'),
    "Rolls and decisions tried for a plan's odds": PLAN_WORK,
    "Rolls and decisions tried for a decision's odds": DECISION_WORK,
    "Rolls in a row for one action's odds": MAX_ROLLS,
    'Seconds to verify an export on the service': VERIFY_SECONDS,
    'Teams in a campaign': MOST_TEAMS,
    'Stages in a campaign': MOST_STAGES,
    'Open challenges of a team': MOST_CHALLENGES,
    "Deals and challenges that a team's token makes in a campaign": MOST_CHOICES,
    'Rows in a spreadsheet': MAX_ROWS,
    'Columns in a spreadsheet': MAX_COLUMNS,
    'Games in a spreadsheet of results': MOST_RESULTS,
    'Custom plays of an organisation': MOST_PLAYS,
    'Webhooks of an organisation': MOST_WEBHOOKS,
    'GraphQL: characters in a document': GRAPHQL_LIMITS.characters,
    'GraphQL: tokens in a document': GRAPHQL_LIMITS.tokens,
    'GraphQL: levels of brackets, or of fragments within fragments': MAX_NESTING,
    'GraphQL: depth of fields': GRAPHQL_LIMITS.depth,
    'GraphQL: aliases': GRAPHQL_LIMITS.aliases,
    'GraphQL: selections, with fragments spread': GRAPHQL_LIMITS.selections,
    'GraphQL: values in the variables': GRAPHQL_LIMITS.values,
    'GraphQL: cost': GRAPHQL_LIMITS.cost,
  });
  expect(page.replace(/\s+/g, ' ')).toContain(`instead: ${HEAVY.map((name) => `\`${name}\``).join(', ')}.`);
  expect(Object.keys(ROOT_FIELDS)).toEqual(expect.arrayContaining(HEAVY));
});

test('no string or list in a request is without a greatest length', () => {
  const seen = new Set();
  function unbounded(given, place) {
    const shape = resolved(given);
    if (seen.has(shape)) return [];
    seen.add(shape);
    const { type, properties = {}, items, oneOf = [], anyOf = [] } = shape;
    const isFixed =
      shape.enum ||
      shape.const ||
      shape.format === 'uuid' ||
      /^\^[^*+]*\$$/.test(shape.pattern?.replace(',}', '*') ?? '');
    const isEndless = type === 'string' ? !isFixed && !shape.maxLength : type === 'array' && !shape.maxItems;
    const parts = [...Object.entries(properties), ...[items ?? [], oneOf, anyOf].flat().map((part) => ['', part])];
    return [...(isEndless ? [place] : []), ...parts.flatMap(([name, part]) => unbounded(part, `${place}/${name}`))];
  }
  expect(unbounded({ type: 'array', items: { type: 'string', pattern: '^a+$' } }, 'sample')).toHaveLength(2);
  const found = Object.entries(PUBLISHED).flatMap(([name, { parameters, body }]) =>
    [...parameters.map(({ schema }) => schema), body ?? {}].flatMap((shape) => unbounded(shape, name)),
  );
  expect(found).toEqual([]);
});

describe('a body', () => {
  const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));

  test('may be nested to the limit and no further, and brackets in its text do not count', async () => {
    const refusal = (name) => replica.admin.refused.post('/v1/organisations', { name });
    expect((await refusal(nested(63))).detail).toBe('/name must be string');
    expect(await refusal(nested(64))).toMatchObject({ code: 'malformed', detail: naming(64) });
    await replica.admin.post('/v1/organisations', { name: `\\"${'['.repeat(70)}` });
    const { errors } = await replica.admin.graphql('query ($file: String!) { verify(file: $file) { valid } }', {
      file: JSON.stringify(nested(65)),
    });
    expect(errors[0].message).toEqual(naming(64));
  });

  test('with a list that is too long is refused for that alone', async () => {
    const problem = await replica.admin.refused.post('/v1/adjudicate', {
      ...PUBLISHED.adjudicate.example,
      actions: Array(501).fill({}),
    });
    expect([pointersOf(problem), problem.detail]).toEqual([['/actions'], naming(500)]);
  });

  test('may bring only so many dice to an adjudication', async () => {
    const { example } = PUBLISHED.adjudicate;
    const dice = Array(5).fill({ for: 'dodge', values: Array(1000).fill(6) });
    await replica.admin.post('/v1/adjudicate', { ...example, dice });
    const problem = await replica.admin.refused.post('/v1/adjudicate', {
      ...example,
      dice: [...dice, ...example.dice],
    });
    expect(problem.detail).toEqual(naming(5000));
  });

  test('may hold only so many games in a spreadsheet', async () => {
    const campaign = await openCampaign(replica.admin);
    const sheet = `Home,Away,Home touchdowns,Away touchdowns\n${'Team 1,Team 2,1,0\n'.repeat(3001)}`;
    const { body } = await upload(replica.admin, `${await campaign.stage('ladder')}/results/import`, sheet);
    expect(body.rows).toEqual([{ row: 3002, column: null, detail: naming(3000) }]);
  });
});

test('work that does not end is cut off, though it catches every error', () => {
  function endless() {
    for (;;)
      try {
        for (;;);
      } catch {}
  }
  expect(() => withinSeconds(0.05, 'Stop.', endless)).toThrow(
    'The limit is 0.05 seconds of work, and this takes more. Stop.',
  );
  expect(withinSeconds(60, 'Stop.', () => 7)).toBe(7);
});

test('the check of an export that takes too long is refused, and points to the command', async () => {
  const spy = vi.spyOn(timeLimit, 'withinSeconds').mockImplementation((_, advice) =>
    withinSeconds(0.01, advice, () => {
      for (;;);
    }),
  );
  onTestFinished(() => spy.mockRestore());
  const { admin } = replica;
  const owners = { '/v1/verify': await openMatch(admin), '/v1/campaigns/verify': await openCampaign(admin) };
  for (const [route, { path }] of Object.entries(owners)) {
    const problem = await admin.refused.post(route, await admin.get(`${path}/export`));
    expect(problem).toMatchObject({ code: 'limit-reached', detail: expect.stringContaining('bb7 verify') });
    expect(spy.mock.lastCall[0]).toBe(5);
  }
});

describe('GraphQL', () => {
  const aliases = (count) => each(count, (n) => `a${n}: __typename`);
  const deep = (depth) => `{ __type(name: "Query") { ${'ofType { '.repeat(depth - 2)} name ${'} '.repeat(depth)}`;
  const doubling = (on) =>
    `${each(14, (n) => `fragment f${n} on ${on} { ...f${n + 1} ...f${n + 1} }`)} fragment f15 on ${on} { __typename }`;
  const chain = `{ ...f1 } ${each(70, (n) => `fragment f${n} on Query { ...f${n + 1} }`)} fragment f71 on Query { __typename }`;
  const KEY = 'mutation ($input: NewKeyInput!) { createKey(input: $input) { id } }';
  const costOf = async (query) => /costs (\d+)/.exec((await replica.admin.graphql(query)).errors[0].message)?.[1];

  test.each([
    ['introspection', getIntrospectionQuery()],
    ['introspection beside another field', getIntrospectionQuery().replace('{', '{ __typename')],
    ['the greatest depth', deep(25)],
    ['the most aliases', `{ ${aliases(100)} }`],
    [
      'a page of several lists',
      '{ matches { items { id status } } campaigns { items { id name } } rulesets { next } }',
    ],
  ])('takes %s', async (_, query) => {
    expect((await replica.admin.graphql(query)).errors).toBeUndefined();
  });

  test.each([
    ['characters', 100_000, `{ __typename } #${'x'.repeat(100_000)}`],
    ['tokens', 10_000, `{ ${'a '.repeat(10_000)} }`],
    ['nesting', 64, `{ ruleset(id: ${'['.repeat(4000)}${']'.repeat(4000)}) { id } }`],
    ['nesting', 64, chain],
    ['depth', 25, deep(26)],
    ['aliases', 100, `{ ${aliases(101)} }`],
    ['aliases', 100, `{ ...some ...some } fragment some on Query { ${aliases(51)} }`],
    ['selections', 10_000, `{ ...f1 } ${doubling('Query')}`],
    ['values', 20_000, KEY, { input: { scopes: Array(20_000).fill('READ') } }],
  ])('refuses too many %s, and names the limit of %i', async (what, limit, query, variables = {}) => {
    const { status, errors } = await replica.admin.graphql(query, variables);
    expect({ status, errors }).toMatchObject({ status: 413, errors: [{ extensions: { code: 'too-large' } }] });
    expect(errors[0].message).toMatch(new RegExp(`most ${limit} .*${what}`));
  });

  test('adds up a cost as the docs say, and runs nothing of a request that costs too much', async () => {
    const five = each(5, (n) => `a${n}: luck(matchId: "1") { __typename }`);
    expect(await costOf(`{ ${five} }`)).toBe(String(5 * (200_000 + 1)));
    const lists = 'b: matches(limit: 20) { items { id status } } c: matches { next } d: matches(limit: -9999) { next }';
    expect(await costOf(`{ ${five} ${lists} }`)).toBe(String(5 * 200_001 + 3 * 10_000 + 20 * 3 + 1000 + 1));

    const keys = each(100, (n) => `a${n}: createKey(input: { name: "Dear", scopes: [READ] }) { id }`);
    expect(await costOf(`mutation { ${keys} }`)).toBe(String(100 * 10_001));
    expect((await replica.admin.get('/v1/keys')).items).toEqual([]);
  });

  test('says why it gives up on fields that overlap, and quotes little of a bad variable', async () => {
    const overlapping = await replica.admin.graphql(`{ rulesets { ${'items { id } '.repeat(1500)} } }`);
    expect(overlapping.errors[0].message).toEqual(naming(500_000));
    const input = { name: 'x'.repeat(50_000), ...Object.fromEntries(upTo(60).map((n) => [`field${n}`, n])) };
    const { errors } = await replica.admin.graphql(KEY, { input });
    expect(errors).toMatchObject([{ extensions: { code: 'malformed' } }]);
    expect(errors[0].message.length).toBeLessThan(1000);
  });

  test('holds a subscription to the same limits', async () => {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, CONCEDE);
    const socket = openSocket(replica.url, { headers: match.home.credential });
    const ending = (query) => subscribe(socket, query, { id: match.id }).ended;
    const following = (fields, more = '') => `subscription ($id: ID!) { entries(matchId: $id) { ${fields} } } ${more}`;
    const tooLarge = (limit) => [{ message: naming(limit), extensions: { code: 'too-large' } }];

    expect(await ending(following(aliases(100)))).toBe('complete');
    expect(await ending(following(aliases(101)))).toMatchObject(tooLarge(100));
    expect(await ending(following('...f1', doubling('Entry')))).toMatchObject(tooLarge(10_000));
    const wide = each(100, (n) => `a${n}: by { ${'kind side '.repeat(5)} }`);
    expect(await ending(following(wide))).toMatchObject(tooLarge(1_000_000));
  });

  test('takes no ready-parsed document over a socket, which would get round those limits', async () => {
    const socket = new WebSocket(`${replica.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    onTestFinished(() => socket.close());
    await once(socket, 'open');
    async function answerTo(message) {
      socket.send(JSON.stringify(message));
      return JSON.parse((await once(socket, 'message'))[0]);
    }
    await answerTo({ type: 'connection_init' });
    const errors = new Promise((resolve) =>
      socket.on('message', (text) => JSON.parse(text).type === 'error' && resolve(JSON.parse(text).payload)),
    );
    const query = parse('subscription { entries(matchId: "1") { seq } }');
    await answerTo({ type: 'subscribe', id: '1', payload: { query } });
    expect(await errors).toMatchObject([{ message: '/query must be a string', extensions: { code: 'malformed' } }]);
  });

  test('counts each root field against the rate', async () => {
    const { admin, stop } = await startReplica({ ...(await newDatabase()), BB7_RATE_LIMIT: '5' });
    onTestFinished(stop);
    const three = `{ ${each(3, (n) => `a${n}: keys { next }`)} }`;
    expect((await admin.graphql(three)).status).toBe(200);
    const { status, headers, errors } = await admin.graphql(three);
    expect([status, errors[0].message]).toEqual([429, naming(5)]);
    expect(headers.get('retry-after')).toMatch(/^\d+$/);
  });
});
