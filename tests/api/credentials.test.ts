/** Who may do what, for every operation of both faces. */
import { beforeAll, expect, test } from 'vitest';
import { goodRequest } from '../support/good-requests.js';
import { OF_CAMPAIGN, overGraphql, overRest, PUBLISHED, ROOT_FIELDS } from '../support/published.js';
import { startReceiver } from '../support/receiver.js';
import { openCampaign } from '../support/served-campaign.js';
import { NO_SUCH_ID, openMatch } from '../support/served-match.js';
import { fingerprinter, newKeeperOfAll, SCOPES, useStillReplica, venueOf } from '../support/venue.js';

const replica = useStillReplica();

const SEATS = ['home seat', 'away seat', 'spectator seat'];
const PARTIES = ['first team', 'second team'];
const FOLLOWERS = [...PARTIES, 'third team', 'campaign spectator'];
const STRANGERS = ['seat of another match', 'team of another campaign', 'spectator of another campaign'];
const DEAD = ['revoked key', 'reissued seat', 'reissued team', 'reissued campaign spectator', 'ticket', 'forged seat'];
const OTHER_KEY = 'key of another organisation';

/**
 * The scopes that a key of the organisation needs (null if no key will do), whoever else may, and the operations.
 * Where a request names nothing, another organisation's key works on that organisation's own things.
 */
const RIGHTS = [
  [[], ['anyone'], 'rulesets ruleset races skills specialPlays desperateMeasures rules rule signingKeys'],
  [[], [...SEATS, ...FOLLOWERS, ...STRANGERS, OTHER_KEY], 'checkTeamSheet adjudicate odds checkCustomPlay verify'],
  [['read'], [OTHER_KEY], 'matches campaigns customPlays verifyCampaign'],
  [['play'], [OTHER_KEY], 'createMatch'],
  [['organise'], [OTHER_KEY], 'createCampaign createCustomPlay'],
  [['organise', 'read'], [OTHER_KEY], 'createWebhook webhooks'],
  [['admin'], [OTHER_KEY], 'organisations createKey keys'],
  [null, ['operator'], 'createOrganisation'],
  [null, ['home seat'], 'submitAction'],
  [['read'], SEATS, 'match log entries streamTicket options export transcript pitch luck matchOdds'],
  [['play', 'read'], [], 'forkMatch'],
  [['rule'], [], 'makeRuling reissueToken adjustTeam reissueTeamToken correctResult'],
  [['admin'], [], 'deleteMatch deleteCampaign'],
  [['admin'], ['operator'], 'revokeKey'],
  [['read'], FOLLOWERS, 'campaign standings leaders campaignLog teams team ledger stages stage rounds round'],
  [['read'], FOLLOWERS, 'fixtures fixture fixtureSeat exportStandings exportResults exportNaf exportCampaign'],
  [['organise'], [], 'changeCampaign finishCampaign reissueSpectatorToken enterTeam addStage pairRound redrawRound'],
  [['organise'], [], 'importTeams importResults deleteCustomPlay'],
  [['organise'], ['first team'], 'submitTeamAction agenda setCoach eraseCoach'],
  [['organise'], PARTIES, 'addFixture openFixtureMatch reportResult cancelFixture'],
  [['organise', 'read'], [], 'webhook changeWebhook deleteWebhook rotateWebhookSecret'],
  [['organise', 'read'], [], 'webhookDeliveries webhookDelivery redeliver redeliverMissed'],
].flatMap(([scopes, others, names]) => names.split(' ').map((name) => ({ name, scopes, others })));

let keeper: Awaited<ReturnType<typeof newKeeperOfAll>>;
let fingerprint: Awaited<ReturnType<typeof fingerprinter>>;
const outsiders = {};
const anyInsiders = {};
const keys = new Map();

async function keyWith(scopes) {
  if (!keys.has(String(scopes))) keys.set(String(scopes), keeper.as((await keeper.post('/v1/keys', { scopes })).key));
  return keys.get(String(scopes));
}

beforeAll(async () => {
  keeper = await newKeeperOfAll(replica);
  fingerprint = await fingerprinter(replica);
  const revoked = await keeper.post('/v1/keys', { scopes: SCOPES });
  await keeper.delete(`/v1/keys/${revoked.id}`);
  const campaign = await openCampaign(keeper);
  Object.assign(anyInsiders, await seatsOf(venueOf(keeper)), await followersOf(venueOf(keeper)));
  Object.assign(outsiders, {
    guest: keeper.as(null),
    operator: replica.admin,
    [OTHER_KEY]: await newKeeperOfAll(replica),
    'revoked key': keeper.as(revoked.key),
    'seat of another match': (await openMatch(keeper)).home,
    'team of another campaign': campaign.teams[0].coach,
    'spectator of another campaign': campaign.spectator,
  });
});

const reissued = async (path) => keeper.as((await keeper.post(path)).token);

/** The home seat has lost a token. */
async function seatsOf(venue) {
  const match = await venue.match();
  const home = await reissued(`${match.path}/seats/home/token`);
  return {
    'home seat': home,
    'away seat': match.away,
    'spectator seat': match.spectator,
    'reissued seat': match.home,
    'forged seat': keeper.as(match.away.token.replace('.away.0', '.home.1')),
    ticket: keeper.as((await home.post(`${match.path}/stream-tickets`)).ticket),
  };
}

/** The first team and the spectators have each lost a token. */
async function followersOf(venue) {
  const { path, teams, spectator } = await venue.campaign();
  return {
    'first team': await reissued(`${teams[0].path}/token`),
    'second team': teams[1].coach,
    'third team': teams[2].coach,
    'reissued team': teams[0].coach,
    'campaign spectator': await reissued(`${path}/spectator-token`),
    'reissued campaign spectator': spectator,
  };
}

/** The tokens are those of the match or campaign that the request names, and otherwise any of the organisation's. */
async function prepared(name, hookUrl) {
  const venue = venueOf(keeper, hookUrl);
  const request = await goodRequest(name, venue);
  const { path } = PUBLISHED[name];
  const callers = { ...outsiders, ...anyInsiders };
  if (path.startsWith('/v1/matches/{')) Object.assign(callers, await seatsOf(venue));
  if (OF_CAMPAIGN.test(path)) Object.assign(callers, await followersOf(venue));
  if (name === 'submitAction') request.body = { ...request.body, expectedSeq: 2 };
  return { request, callers };
}

test('every route and every GraphQL field has its line in the table', () => {
  const listed = RIGHTS.map(({ name }) => name).sort();
  expect(listed).toEqual(Object.keys(PUBLISHED).sort());
  expect(listed).toEqual(Object.keys(ROOT_FIELDS).sort());
});

test.each(RIGHTS)('$name is for those whom the table names, and nobody else', async ({ name, scopes, others }) => {
  const { url } = await startReceiver();
  if (others.includes('anyone')) {
    const request = await goodRequest(name, venueOf(keeper, url));
    for (const send of [overRest, overGraphql]) expect((await send(outsiders.guest, name, request)).ok).toBe(true);
    return;
  }
  let { request, callers } = await prepared(name, url);
  // The operator manages every organisation's keys, and is otherwise a key of an organisation of its own.
  const allowed = others.includes(OTHER_KEY) ? [...others, 'operator'] : others;
  const barred = Object.entries(callers).filter(([who]) => !allowed.includes(who));
  if (!scopes) barred.push(['key with every scope', keeper]);
  for (const scope of scopes ?? [])
    barred.push([`key without ${scope}`, await keyWith(SCOPES.filter((it) => it !== scope))]);

  const before = await fingerprint();
  const refusals = barred.map(async ([who, client]) => {
    const [rest, twin] = await Promise.all([overRest(client, name, request), overGraphql(client, name, request)]);
    expect(['guest', 'revoked key', 'ticket', 'forged seat'].includes(who) ? [401] : [401, 403, 404], who).toContain(
      rest.status,
    );
    expect(PUBLISHED[name].responses[rest.status].description, who).toContain(rest.code);
    expect(twin.code, who).toBe(rest.code);
    // Nor may a refusal tell a stranger that the thing exists.
    if (who === OTHER_KEY && request.params.id) {
      const missing = await overRest(client, name, { ...request, params: { ...request.params, id: NO_SUCH_ID } });
      expect(rest.code).toBe(missing.code);
    }
  });
  await Promise.all(refusals);
  expect(await fingerprint()).toEqual(before);
  expect(barred.map(([who]) => who)).toEqual(expect.arrayContaining(DEAD));

  // The refusals mean something only if the same request works for those who may make it.
  const entitled = [...(scopes ? ['least key'] : []), ...others];
  for (const [index, who] of entitled.entries()) {
    if (index > 0 && ROOT_FIELDS[name].kind === 'mutation') ({ request, callers } = await prepared(name, url));
    const client = callers[who] ?? (await keyWith(scopes.length > 0 ? scopes : ['rule']));
    const answer = await overRest(client, name, request);
    expect(answer.ok, `${who}: ${answer.body?.detail}`).toBe(true);
  }
});

test.each(['matches', 'campaigns', 'customPlays', 'webhooks', 'keys', 'organisations'])(
  "the list of %s has nothing of another organisation's",
  async (name) => {
    const request = await goodRequest(name, venueOf(keeper, (await startReceiver()).url));
    const idsFor = async (client) => (await overRest(client, name, request)).body.items.map(({ id }) => id);
    const [ours, theirs] = [await idsFor(keeper), await idsFor(outsiders[OTHER_KEY])];
    expect(ours).not.toEqual([]);
    expect(theirs.filter((id) => ours.includes(id))).toEqual([]);
  },
);

test("an id in a query or a body reaches no other organisation's things", async () => {
  const { url } = await startReceiver();
  const [ours, theirs] = [venueOf(keeper, url), venueOf(await newKeeperOfAll(replica), url)];
  const { organisationId } = keeper;
  const [{ home }, { id: stageId }, { id: campaignId }] = [
    await ours.pairing(),
    await ours.stage(),
    await ours.campaign(),
  ];
  const { id: play } = (await goodRequest('deleteCustomPlay', ours)).params;
  const { away } = await theirs.pairing();
  const trespasses = [
    ['createKey', 'body', { organisationId }],
    ['keys', 'query', { organisationId }],
    ['createWebhook', 'body', { campaignId }],
    ['createMatch', 'body', { options: { specialPlays: { customIds: [play] } } }],
    ['addFixture', 'body', { home }],
    ['addFixture', 'body', { stageId }],
    ['addStage', 'body', { teams: [home, away] }],
    ['addStage', 'body', { from: stageId }],
    ['pairRound', 'body', { fixtures: [{ home, away }] }],
    ['adjustTeam', 'body', { stageId }],
    ['standings', 'query', { stageId }],
    ['webhookDelivery', 'params', { deliveryId: (await ours.delivery()).id }],
    ['redeliver', 'params', { deliveryId: (await ours.delivery()).id }],
  ];
  for (const [name, part, change] of trespasses) {
    const good = await goodRequest(name, theirs);
    const request = { ...good, [part]: { ...good[part], ...change } };
    const before = await fingerprint();
    for (const send of [overRest, overGraphql])
      expect((await send(theirs.keeper, name, request)).code, name).toMatch(/^(not-found|illegal-options)$/);
    expect(await fingerprint()).toEqual(before);
  }
});

test("a ticket opens its own match's stream alone, and dies with the credential that got it", async () => {
  const [match, other] = [await openMatch(keeper), await openMatch(keeper)];
  const { id: keyId, key } = await keeper.post('/v1/keys', { scopes: ['read'] });
  const open = async (name, { id }, ticket) =>
    (await overRest(outsiders.guest, name, { params: { id }, query: { ticket } })).status;
  const holders = [
    [match.home, () => keeper.post(`${match.path}/seats/home/token`)],
    [keeper.as(key), () => keeper.delete(`/v1/keys/${keyId}`)],
  ];
  for (const [holder, withdraw] of holders) {
    const { ticket } = await holder.post(`${match.path}/stream-tickets`);
    expect([await open('entries', match, ticket), await open('entries', other, ticket)]).toEqual([200, 401]);
    expect(await open('log', match, ticket)).toBe(401);
    await withdraw();
    expect(await open('entries', match, ticket)).toBe(401);
  }
});

test("a fixture leads each team to its own seat, and everybody else to a spectator's", async () => {
  const venue = venueOf(keeper);
  const request = await goodRequest('fixtureSeat', venue);
  const { teams, spectator } = await venue.campaign();
  const seats = [];
  for (const client of [...teams.map(({ coach }) => coach), spectator, keeper]) {
    const { matchId, token } = (await overRest(client, 'fixtureSeat', request)).body;
    seats.push((await keeper.as(token).get(`/v1/matches/${matchId}`)).seat);
  }
  expect(seats).toEqual(['home', 'away', 'spectator', 'spectator', 'spectator']);
});
