import { afterAll, beforeAll, expect, test } from 'vitest';
import slingshot from '../../examples/slingshot.json' with { type: 'json' };
import { clientOf, pointersOf, withKey } from '../support/client.js';
import { newDatabase } from '../support/databases.js';
import { askTwin } from '../support/graphql-twins.js';
import { ADMIN_KEY, startReplica } from '../support/replica.js';
import { asks, byDefault, openMatch, TEAMS } from '../support/served-match.js';

const PLAYS = '/v1/special-plays';
const WIND = {
  id: 'second-wind',
  when: 'start-of-turn',
  effects: [{ boost: 'ma', by: 2, who: 'team', until: 'end-of-turn' }],
};
const ENDLESS = {
  id: 'endless',
  when: 'own-turn',
  effects: [{ allow: 'second-action', who: 'team', until: 'end-of-match' }],
};

let replica: Awaited<ReturnType<typeof startReplica>>;
let admin: ReturnType<typeof clientOf>;
beforeAll(async () => {
  // With no cache, every action replays the match from its log.
  replica = await startReplica({ ...(await newDatabase()), BB7_CACHE_MATCHES: '0' });
  admin = clientOf(replica.url, ADMIN_KEY);
});
afterAll(() => replica.stop());

async function league(scopes = ['read', 'play', 'organise']) {
  const { id: organisationId } = await admin.post('/v1/organisations', { name: 'A league' });
  return admin.as((await admin.post('/v1/keys', { organisationId, scopes })).key);
}

test('the check describes a play in plain words', async () => {
  const { legal, summary, problems } = await admin.post(`${PLAYS}/check`, slingshot);

  expect({ legal, problems }).toEqual({ legal: true, problems: [] });
  expect(summary).toMatch(/Saurus.*Throw Team.Mate.*Skink.*Right Stuff/);
});

test('a play that could loop is refused with the reasons, and is not kept', async () => {
  const ours = await league();
  const problem = await ours.refused.post(PLAYS, ENDLESS);

  expect(problem).toMatchObject({ status: 422, code: 'illegal-play', rule: 'SP-7' });
  expect(pointersOf(problem)).toEqual(['/effects/0/until', '/effects/0/who']);
  expect((await ours.get(PLAYS)).items).toEqual([]);
  const inline = { ...TEAMS, options: { specialPlays: { custom: [ENDLESS] } } };
  expect(await ours.refused.post('/v1/matches', inline)).toMatchObject({ code: 'illegal-options', rule: 'SP-7' });
});

test('an effect with two verbs, or a word outside the vocabulary, is malformed', async () => {
  const effects = [{ boost: 'ma', by: 1, grant: 'block', who: 'everyone', until: 'end-of-turn' }];

  expect(pointersOf(await admin.refused.post(PLAYS, { ...WIND, effects }))).toEqual(['/effects/0', '/effects/0/who']);
});

test('a retry gets the first answer, and another play with that id is refused', async () => {
  const ours = await league();
  const first = await ours.post(PLAYS, WIND, withKey('once'));

  expect(await ours.post(PLAYS, WIND, withKey('once'))).toEqual(first);
  expect((await ours.refused.post(PLAYS, slingshot, withKey('once'))).code).toBe('idempotency-key-reused');
  expect((await ours.refused.post(PLAYS, WIND)).code).toBe('already-exists');
  expect((await ours.get(PLAYS)).items).toEqual([first]);
});

test("a league's plays are its own, and posting takes the organise scope", async () => {
  const [ours, theirs, readers] = [await league(), await league(), await league(['read'])];
  await ours.post(PLAYS, WIND);

  expect((await theirs.get(PLAYS)).items).toEqual([]);
  expect((await theirs.refused.delete(`${PLAYS}/${WIND.id}`)).status).toBe(404);
  const borrowing = { ...TEAMS, options: { specialPlays: { customIds: [WIND.id] } } };
  expect((await theirs.refused.post('/v1/matches', borrowing)).code).toBe('illegal-options');
  expect(await readers.refused.post(PLAYS, WIND)).toMatchObject({ status: 403, scope: 'organise' });
});

test('SP-7: a match keeps its own copy of a posted play, and plays it after the league has deleted it', async () => {
  const ours = await league();
  await ours.post(PLAYS, WIND);
  const match = await openMatch(ours, { options: { specialPlays: { customIds: [WIND.id], cost: 'free' } } });
  await ours.delete(`${PLAYS}/${WIND.id}`);

  const picker = (view) =>
    view.decision.kind === 'pick-play' ? { type: 'pick-play', plays: [WIND.id] } : byDefault(view);
  const before = await match.playUntil(asks('turn'), picker);
  const option = before.decision.options.find(({ action }) => action.play === WIND.id);
  expect(option).toMatchObject({ price: 'free', needed: 4, summary: expect.stringContaining('+2 MA') });
  const { state, entry } = await match[before.seat].post(match.actions, {
    expectedSeq: before.seq,
    optionId: option.id,
  });

  const [die] = entry.events.find((event) => event.for === 'special-play').values;
  const gains = state[before.seat].players.filter(({ at }) => at).map(({ ma, base }) => ma - base.ma);
  expect(new Set(gains)).toEqual(new Set([die >= 4 ? 2 : 0]));
  expect((await match.log())[0].events[0].options.specialPlays.custom).toEqual([WIND]);
});

test('GraphQL posts, checks, lists and deletes a play', async () => {
  const ours = await league();
  const input = {
    id: WIND.id,
    when: 'START_OF_TURN',
    effects: [{ boost: 'MA', by: 2, who: 'TEAM', until: 'END_OF_TURN' }],
  };

  expect(await askTwin(ours, 'checkCustomPlay', { input })).toEqual(await ours.post(`${PLAYS}/check`, WIND));
  expect((await askTwin(ours, 'createCustomPlay', { input })).definition).toEqual(WIND);
  expect((await askTwin(ours, 'customPlays')).items).toEqual((await ours.get(PLAYS)).items);
  await askTwin(ours, 'deleteCustomPlay', { id: WIND.id });
  expect((await ours.get(PLAYS)).items).toEqual([]);
});

test('the catalogue has the 20 plays in both rulesets, and the 12 measures in Sevens', async () => {
  const count = async (path) => (await admin.get(`/v1/rulesets/${path}`)).items.length;
  const paths = [
    'sevens/special-plays',
    'classic/special-plays',
    'sevens/desperate-measures',
    'classic/desperate-measures',
  ];

  expect(await Promise.all(paths.map(count))).toEqual([20, 20, 12, 0]);
});
