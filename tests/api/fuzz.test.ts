/** No request gets a 500, and none that is refused changes the database. A hang runs into the test's time limit. */
import { beforeAll, expect, test } from 'vitest';
import { fuzzer, rounds } from '../support/fuzzer.js';
import { goodRequest, rightfulCaller } from '../support/good-requests.js';
import { OF_CAMPAIGN, overGraphql, overRest, PUBLISHED } from '../support/published.js';
import { startReceiver } from '../support/receiver.js';
import { brawler, NO_SUCH_ID } from '../support/served-match.js';
import { fingerprinter, newKeeperOfAll, useStillReplica, venueOf } from '../support/venue.js';

const replica = useStillReplica();
let fingerprint: Awaited<ReturnType<typeof fingerprinter>>;
beforeAll(async () => {
  fingerprint = await fingerprinter(replica);
});

const shown = (value) => JSON.stringify(value).slice(0, 1500);
const faultsLogged = () => replica.logLines.splice(0).filter((line) => line.includes('"level":50'));

/** Gives a function that sends a request, and holds the service to both promises. */
async function watchedSender() {
  let before = await fingerprint();
  return async (send, client, name, request) => {
    const answer = await send(client, name, request);
    const about = `${send.name} ${name} ${shown(request)} ${shown(answer.body ?? '')} ${faultsLogged()}`;
    expect(answer.status, about).toBeLessThan(500);
    if (!answer.ok && send === overRest)
      expect(PUBLISHED[name].responses[answer.status]?.description ?? '', about).toContain(answer.code);
    const now = await fingerprint();
    if (!answer.ok) expect(now, about).toEqual(before);
    before = now;
    return answer;
  };
}

/** What was taken in must not break whatever shows it. */
const READERS = {
  match: ['match', 'transcript', 'pitch', 'export'],
  campaign: ['teams', 'fixtures', 'standings', 'campaignLog', 'exportResults', 'exportNaf'],
};

async function expectReadable({ keeper }, kind, id) {
  for (const name of READERS[kind]) {
    const { status } = await overRest(keeper, name, { params: { id }, query: {} });
    expect([200, 404], `${name} ${faultsLogged()}`).toContain(status);
  }
}

function fuzzed(fuzz, { parameters, body: shape }, good) {
  const request = { ...structuredClone(good), headers: {} };
  const spoils = fuzz.oneIn(3);
  for (const { name, in: place, schema } of parameters) {
    const into = { path: request.params, query: request.query, header: request.headers }[place];
    const value = spoils && place !== 'header' ? fuzz.junk() : fuzz.fitting(schema, name);
    if (fuzz.oneIn(place === 'query' ? 3 : 8)) into[name] = place === 'header' ? encodeURIComponent(value) : value;
  }
  if (shape) request.body = fuzz.oneIn(3) ? fuzz.fitting(shape) : fuzz.varied(shape, good.body);
  if (shape && spoils) request.body = fuzz.spoilt(fuzz.oneIn(2) ? request.body : good.body);
  // A stream that is past its last entry waits for news, as it should.
  if ('after' in request.query && parameters.some(({ name }) => name === 'ticket'))
    request.query.after = fuzz.anyOf([0, -1, 'x']);
  if (request.headers['Last-Event-ID']) request.headers['Last-Event-ID'] = fuzz.anyOf(['0', 'x']);
  return request;
}

/** No URL is ever made up: whatever a body says, a webhook goes to the test's own receiver. */
function pinned(request, hookUrl) {
  const { body } = request;
  const hasUrl = typeof body === 'object' && body !== null && 'url' in body;
  return hasUrl ? { ...request, body: { ...body, url: hookUrl } } : request;
}

test.each(Object.keys(PUBLISHED))('%s stands up to made-up requests over both faces', async (name) => {
  const { url } = await startReceiver();
  const fuzz = fuzzer(name);
  const operation = PUBLISHED[name];
  for (let batch = rounds(1); batch > 0; batch--) {
    const venue = venueOf(await newKeeperOfAll(replica), url);
    const good = await goodRequest(name, venue);
    const client = await rightfulCaller(name, venue, replica);
    const campaign = OF_CAMPAIGN.test(operation.path) ? await venue.campaign() : undefined;
    const parts = campaign ? [...campaign.teams.map(({ id }) => id), campaign.ladder.split('/').pop()] : [];
    fuzz.ids.splice(
      0,
      Infinity,
      NO_SUCH_ID,
      venue.keeper.organisationId,
      ...Object.values(good.params),
      ...parts,
      ...parts,
    );

    const send = await watchedSender();
    for (let count = operation.body ? 12 : 3; count > 0; count--) {
      const request = pinned(fuzzed(fuzz, operation, good), url);
      const caller = campaign && fuzz.oneIn(6) ? campaign.teams[0].coach : client;
      const { status, body } = await send(count % 3 === 0 ? overGraphql : overRest, caller, name, request);
      if (status === 201 && body.tokens && !campaign) await expectReadable(venue, 'match', body.id);
    }
    if (campaign && operation.method !== 'GET') await expectReadable(venue, 'campaign', campaign.id);
  }
});

const ofStatus = (statuses, least, most) => statuses.filter((status) => status >= least && status <= most).length;

test('a match that is being played stands up to near misses of what it offers', async () => {
  const fuzz = fuzzer('play');
  const statuses = [];
  for (let batch = rounds(1); batch > 0; batch--) {
    const venue = venueOf(await newKeeperOfAll(replica));
    const match = await venue.match();
    const send = await watchedSender();
    for (let count = 0; count < 120; count++) {
      const view = await match.deciding();
      if (!view.decision) break;
      const { action } = fuzz.anyOf(view.decision.options);
      const near = fuzz.varied({ $ref: '#/components/schemas/ActionInput' }, action);
      const body = { expectedSeq: view.seq, action: fuzz.oneIn(2) || near.type === 'concede' ? brawler(view) : near };
      const request = { params: { id: match.id }, query: {}, body };
      statuses.push((await send(overRest, match[view.seat], 'submitAction', request)).status);
    }
    await expectReadable(venue, 'match', match.id);
  }
  expect(Math.min(ofStatus(statuses, 200, 200), ofStatus(statuses, 422, 422))).toBeGreaterThan(10);
});

test('a campaign stands up to a run of made-up writes, and its export then verifies', async () => {
  const fuzz = fuzzer('season');
  const writes = Object.values(PUBLISHED).filter(
    ({ method, path, operationId }) =>
      method !== 'GET' && OF_CAMPAIGN.test(path) && !/^(finish|delete|import)/.test(operationId),
  );
  const statuses = [];
  for (let batch = rounds(1); batch > 0; batch--) {
    const venue = venueOf(await newKeeperOfAll(replica));
    const { keeper } = venue;
    const [{ id, path, teams }, round] = [await venue.campaign(), await venue.round()];
    const idsOf = (parts) => parts.map((part) => part.id);
    const known = {
      campaigns: [id],
      teams: idsOf(teams),
      stages: [round.stageId],
      rounds: [round.id],
      fixtures: idsOf(round.fixtures),
    };
    const made = { enterTeam: 'teams', addStage: 'stages', pairRound: 'rounds', addFixture: 'fixtures' };
    const send = await watchedSender();
    for (let count = 0; count < 150; count++) {
      const { operationId: name, path: route, body: shape, example } = fuzz.anyOf(writes);
      fuzz.ids.splice(0, Infinity, ...known.teams, fuzz.anyOf(known.stages));
      const body = shape && (example && fuzz.oneIn(2) ? fuzz.varied(shape, example) : fuzz.fitting(shape));
      const answer = await send(overRest, keeper, name, {
        params: { id: fuzz.anyOf(known[route.split('/')[2]]) },
        query: {},
        body,
      });
      if (answer.ok) known[made[name]]?.push(answer.body.id);
      if (answer.ok) known.fixtures.push(...idsOf(answer.body.fixtures ?? []));
      statuses.push(answer.status);
    }
    await expectReadable(venue, 'campaign', id);
    expect((await keeper.post('/v1/campaigns/verify', await keeper.get(`${path}/export`))).problems).toEqual([]);
  }
  expect(Math.min(ofStatus(statuses, 200, 204), ofStatus(statuses, 422, 422))).toBeGreaterThan(20);
});

test('GraphQL stands up to garbled documents and envelopes, by POST and by GET', async () => {
  const fuzz = fuzzer('documents');
  const query =
    'query A($id: String! = "sevens") { a: ruleset(id: $id) { ...f } races(ruleset: $id, limit: 1) { next } } fragment f on Ruleset { id @skip(if: false) }';
  const pieces = [
    '{',
    '}',
    '(',
    '[',
    '$id',
    '...f',
    '... on Query',
    '@include',
    '"',
    '!',
    '#',
    ':',
    '\\u{',
    ' ',
    'null',
    '',
  ];
  const statuses = new Set();
  for (let count = rounds(150); count > 0; count--) {
    const good = { query, variables: { id: 'sevens' }, operationName: 'A' };
    const asked = fuzz.oneIn(2) ? fuzz.spoilt(good) : { ...good, query: fuzz.garbled(query, pieces) };
    const inUrl = Object.entries(asked ?? {}).map(([key, part]) => [
      key,
      typeof part === 'string' ? part : JSON.stringify(part),
    ]);
    const response = await (fuzz.oneIn(3)
      ? fetch(`${replica.url}/graphql?${new URLSearchParams(inUrl)}`)
      : fetch(`${replica.url}/graphql`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(asked),
        }));
    const text = await response.text();
    expect(response.status, `${shown(asked)} ${faultsLogged()}`).toBeLessThan(500);
    expect(text, shown(asked)).not.toContain('internal-error');
    statuses.add(response.status);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
});

const CSV_PIECES = [
  '"',
  '""',
  ',',
  ';',
  '\t',
  '\n',
  '\r',
  '\0',
  '\uFEFF',
  '\uD800',
  '\uFFFF',
  'e\u0301',
  '=',
  '@x.org',
  '9',
  '-',
  'bye',
  '__proto__',
  '',
];
const SHEETS = {
  importTeams:
    'Coach,Team Name,Race,NAF name,NAF number,External id\nZoë,Red Rippers,Orcs,zoe,123,a\n"Bo, Jr",Lads,Human,bo,4,b\n',
  importResults:
    'Round,Home,Away,Home touchdowns,Away touchdowns,Home casualties,Away casualties\n1,Team 1,Coach 2,2,1,0,3\n1,Team 3,bye,,,,\n',
};

test.each(Object.keys(SHEETS))('%s stands up to garbled spreadsheets, as text and as bytes', async (name) => {
  const fuzz = fuzzer(`${name} sheets`);
  const outcomes = new Set();
  for (let batch = rounds(3); batch > 0; batch--) {
    const venue = venueOf(await newKeeperOfAll(replica));
    const good = await goodRequest(name, venue);
    const send = await watchedSender();
    for (let count = 0; count < 25; count++) {
      const csv = fuzz.garbled(SHEETS[name], CSV_PIECES);
      const bytes = {
        body: Buffer.from(csv, fuzz.anyOf(['utf8', 'utf16le', 'latin1'])),
        headers: { 'content-type': 'text/csv' },
      };
      const request = { ...good, query: { dryRun: fuzz.oneIn(3) }, ...(fuzz.oneIn(2) ? bytes : { body: { csv } }) };
      outcomes.add((await send(overRest, venue.keeper, name, request)).status);
    }
    await expectReadable(venue, 'campaign', (await venue.campaign()).id);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining([201, 422]));
});
