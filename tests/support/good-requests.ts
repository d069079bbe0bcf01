/** For each operation, a request that works. The tests that use this fail for an operation that it lacks. */
import { randomUUID } from 'node:crypto';
import { PUBLISHED } from './published.js';

const idOf = (part) => async (venue) => ({ params: { id: (await venue[part]()).id } });
const team = async (venue) => ({ params: { id: (await venue.campaign()).teams[0].id } });
const [match, campaign, stage, round, fixture, webhook] = [
  'match',
  'campaign',
  'stage',
  'round',
  'fixture',
  'webhook',
].map(idOf);
const nothing = async () => ({});
const ruleset = async () => ({ params: { id: 'sevens' } });
const delivery = async (venue) => {
  const { id: deliveryId, webhookId: id } = await venue.delivery();
  return { params: { id, deliveryId } };
};

const withBody = (base, body) => async (venue) => ({ ...(await base(venue)), body: await body(venue) });
const after = (step, base) => async (venue) => {
  await step(venue);
  return base(venue);
};
const posting = (suffix, body) => async (venue) =>
  venue.keeper.post(`/v1/fixtures/${(await venue.fixture()).id}/${suffix}`, body);
const exportOf = (part) => async (venue) => venue.keeper.get(`${(await venue[part]()).path}/export`);
const newPlay = () => ({ ...PUBLISHED.createCustomPlay.example, id: `play-${randomUUID()}` });
const reported = posting('result', { home: { touchdowns: 2 }, away: { touchdowns: 1 } });
const all = (names, request) => Object.fromEntries(names.split(' ').map((name) => [name, request]));

const REQUESTS = {
  ...all('rulesets signingKeys createMatch createCampaign createOrganisation organisations createKey keys', nothing),
  ...all('checkTeamSheet adjudicate odds checkCustomPlay', nothing),
  ...all('ruleset races skills specialPlays desperateMeasures rules', ruleset),
  rule: async () => ({ params: { id: 'sevens', ruleId: 'MOVE-4' } }),
  revokeKey: async ({ keeper }) => ({ params: { id: (await keeper.post('/v1/keys', { scopes: ['read'] })).id } }),

  matches: after(match, nothing),
  ...all('match submitAction log entries streamTicket deleteMatch options export', match),
  ...all(
    'transcript pitch luck matchOdds forkMatch makeRuling',
    after((venue) => venue.atTurn(), match),
  ),
  reissueToken: async (venue) => ({ params: { ...(await match(venue)).params, seat: 'spectator' } }),
  verify: withBody(nothing, exportOf('match')),

  createCustomPlay: withBody(nothing, newPlay),
  customPlays: after(({ keeper }) => keeper.post('/v1/special-plays', newPlay()), nothing),
  deleteCustomPlay: async ({ keeper }) => ({ params: { id: (await keeper.post('/v1/special-plays', newPlay())).id } }),

  campaigns: after(campaign, nothing),
  ...all('campaign changeCampaign finishCampaign reissueSpectatorToken deleteCampaign', campaign),
  ...all('enterTeam teams stages importTeams', campaign),
  addStage: withBody(campaign, () => ({ format: 'swiss' })),
  ...all('standings leaders campaignLog fixtures', after(reported, campaign)),
  ...all('exportStandings exportResults exportNaf exportCampaign', after(reported, campaign)),
  verifyCampaign: after(reported, withBody(nothing, exportOf('campaign'))),
  ...all('team ledger adjustTeam setCoach eraseCoach reissueTeamToken', team),
  agenda: after(posting('match'), team),
  submitTeamAction: withBody(team, () => ({ action: { type: 'hire-staff', staff: 'cheerleader' } })),
  ...all('stage pairRound', stage),
  rounds: after(round, stage),
  importResults: withBody(stage, () => ({
    csv: 'Round,Home,Away,Home touchdowns,Away touchdowns\n1,Team 1,Team 2,2,1\n',
  })),
  round,
  redrawRound: withBody(round, async (venue) => {
    const { home, away } = await venue.pairing();
    return { fixtures: [{ home: away, away: home }] };
  }),
  addFixture: withBody(campaign, (venue) => venue.pairing()),
  ...all('fixture reportResult', fixture),
  async cancelFixture(venue) {
    const { path, teams } = await venue.campaign();
    const challenge = await teams[0].coach.post(`${path}/fixtures`, await venue.pairing());
    return { params: { id: challenge.id } };
  },
  openFixtureMatch: withBody(fixture, () => ({})),
  fixtureSeat: after(posting('match'), fixture),
  correctResult: after(reported, fixture),

  createWebhook: withBody(nothing, ({ hookUrl }) => ({ url: hookUrl })),
  webhooks: after(webhook, nothing),
  ...all('webhook changeWebhook deleteWebhook rotateWebhookSecret', webhook),
  ...all('webhookDeliveries redeliverMissed', after(delivery, webhook)),
  ...all('webhookDelivery redeliver', delivery),
};

/** The body is the published example, unless the table has another. */
export async function goodRequest(name, venue) {
  if (!REQUESTS[name]) throw new Error(`tests/support/good-requests.ts has no request for ${name}`);
  return { params: {}, query: {}, body: PUBLISHED[name].example, ...(await REQUESTS[name](venue)) };
}

/** A client that may make that request. */
export async function rightfulCaller(name, venue, replica) {
  if (name === 'submitAction') return (await venue.match()).home;
  return name === 'createOrganisation' ? replica.admin : venue.keeper;
}
