import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { announce } from '../../../src/store/announce.js';
import { askTwin, withoutNulls } from '../../support/graphql-twins.js';
import { finishMatch, newKeeper, openWebhook, TO_LOOPBACK, verified } from '../../support/receiver.js';
import { useReplica } from '../../support/replica.js';
import { CONCEDE, openMatch, READY, seeded, TEAMS, upTo } from '../../support/served-match.js';

const replica = useReplica(TO_LOOPBACK);
const eventsOf = async (webhook) =>
  (await webhook.deliveries()).map(({ event }) => event).sort((a, b) => a.seq - b.seq);

test('the standardwebhooks library verifies a delivery, which holds these facts and no more', async () => {
  const keeper = await newKeeper(replica);
  const webhook = await openWebhook(keeper);
  const match = await finishMatch(keeper, { externalId: 'Tisch "7" – Höhle 🏈' });
  const [delivery] = await webhook.delivered(1);

  const { result, seq } = await match.spectator.get(match.path);
  const data = { matchId: match.id, externalId: 'Tisch "7" – Höhle 🏈', seq, result };
  expect(result).toMatchObject({ winner: 'home', kind: 'conceded' });
  expect(webhook.heard()).toEqual([{ type: 'match-finished', timestamp: delivery.createdAt, data }]);
  const [request] = webhook.receiver.requests;
  expect(request).toMatchObject({
    body: delivery.body,
    headers: { 'webhook-id': delivery.id, 'content-type': 'application/json' },
  });
  expect(delivery).toMatchObject({
    event: data,
    nextAttemptAt: null,
    attempts: [{ responseStatus: 204, error: null }],
  });
  expect(() => verified(webhook.secret, { ...request, body: request.body.replace('home', 'away') })).toThrow();
});

test("decision-awaited comes when a spectator's view turns to a side, and says only that", async () => {
  const keeper = await newKeeper(replica);
  const webhook = await openWebhook(keeper, { eventTypes: ['decision-awaited'] });
  const match = await openMatch(keeper, { ...seeded('turns'), options: { specialPlays: { cost: 'free' } } });
  const views = [await match.spectator.get(match.path)];
  for (const _ of upTo(14)) {
    await match.step();
    views.push(await match.spectator.get(match.path));
  }
  await match.home.post(match.actions, CONCEDE);

  const turns = views.filter(({ decision }, index) => decision.side !== views[index - 1]?.decision.side);
  expect(turns.length).toBeGreaterThan(3);
  expect(turns.length).toBeLessThan(views.length);
  const fixed = { type: 'decision-awaited', matchId: match.id, externalId: null };
  expect(await eventsOf(webhook)).toEqual(turns.map(({ seq, decision }) => ({ ...fixed, seq, side: decision.side })));
});

test('a bot is not awaited, and its opponent is each time that the bot has played', async () => {
  const keeper = await newKeeper(replica);
  const webhook = await openWebhook(keeper, { eventTypes: ['decision-awaited'] });
  const match = await openMatch(keeper, { away: { ...TEAMS.away, bot: 'random' } });
  await match.home.post(match.actions, READY);
  await webhook.when(2, ({ event }) => event.side === 'home');
});

test('a refused action queues nothing, and a ruling that changes the result says so', async () => {
  const keeper = await newKeeper(replica);
  const webhook = await openWebhook(keeper);
  const match = await finishMatch(keeper);
  await match.home.refused.post(match.actions, CONCEDE);
  await keeper.post(`${match.path}/rulings`, { type: 'void', reason: 'Wrong teams' });
  expect((await eventsOf(webhook)).map(({ result }) => result.kind)).toEqual(['conceded', 'void']);
});

test("a campaign's news is queued with its transaction or not at all, and GraphQL shows each type as REST does", async () => {
  const keeper = await newKeeper(replica);
  const webhook = await openWebhook(keeper, {});
  const campaignId = randomUUID();
  const news = {
    'round-paired': { campaignId, seq: 3, stageId: randomUUID(), roundId: randomUUID(), number: 1 },
    'standings-changed': { campaignId, seq: 4 },
    'player-drafted': { campaignId, seq: 5, teamId: randomUUID(), number: 7, name: 'Hob' },
  };
  const tell = (end) =>
    replica.service.db.transaction().execute(async (trx) => {
      for (const [type, data] of Object.entries(news)) await announce(trx, keeper.organisationId, type, data);
      await end();
    });
  await expect(tell(() => Promise.reject(new Error('undone')))).rejects.toThrow('undone');
  expect(await webhook.deliveries()).toEqual([]);

  await tell(() => {});
  await webhook.delivered(3);
  expect(Object.fromEntries(webhook.heard().map(({ type, data }) => [type, data]))).toEqual(news);

  await finishMatch(keeper);
  await webhook.delivered(5);
  const twin = await askTwin(keeper, 'webhookDeliveries', { webhookId: webhook.id });
  expect(twin).toEqual(withoutNulls(await keeper.get(`${webhook.path}/deliveries`)));
  expect(await webhook.deliveries('?type=player-drafted')).toMatchObject([{ event: { name: 'Hob' } }]);
});

test("an organisation hears nothing of another's matches", async () => {
  const [ours, theirs] = [await newKeeper(replica), await newKeeper(replica)];
  const webhook = await openWebhook(ours);
  await finishMatch(theirs);
  const match = await finishMatch(ours);
  expect(await eventsOf(webhook)).toMatchObject([{ matchId: match.id }]);
});
