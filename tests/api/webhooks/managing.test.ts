import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { pointersOf, withKey } from '../../support/client.js';
import { askTwin, withoutNulls } from '../../support/graphql-twins.js';
import { finishMatch, newKeeper, openWebhook, startReceiver, TO_LOOPBACK } from '../../support/receiver.js';
import { newOrganiser, useReplica } from '../../support/replica.js';
import { NO_SUCH_ID, openMatch, upTo } from '../../support/served-match.js';
import { eventually } from '../../support/streams.js';

const replica = useReplica({ ...TO_LOOPBACK, BB7_LOG_LEVEL: 'trace' });

test('the secret is shown when it is made, and in no later answer or log line', async () => {
  const keeper = await newKeeper(replica);
  const webhook = await openWebhook(keeper, { name: 'Scoreboard' });
  const { secret, ...shown } = webhook.created;
  expect(secret).toMatch(/^whsec_[A-Za-z0-9+/]{43}=$/);
  expect(shown).toMatchObject({ name: 'Scoreboard', status: 'enabled', campaignId: null, eventTypes: { length: 5 } });
  expect(await keeper.get(webhook.path)).toEqual(shown);
  expect(await keeper.pages('/v1/webhooks')).toEqual([[shown]]);
  await finishMatch(keeper);
  expect(JSON.stringify([await webhook.delivered(2), replica.logLines])).not.toContain(secret.slice(6));
  expect(await keeper.pages(`${webhook.path}/deliveries?limit=1`)).toMatchObject([{ length: 1 }, { length: 1 }]);
});

test('a change alters only what it names, and deleting takes the deliveries too', async () => {
  const keeper = await newKeeper(replica);
  const webhook = await openWebhook(keeper);
  const before = await keeper.get(webhook.path);
  expect(await keeper.post(webhook.path, {})).toEqual(before);
  const change = { name: 'Bell', eventTypes: ['decision-awaited'] };
  expect(await keeper.post(webhook.path, change)).toEqual({ ...before, ...change });
  await finishMatch(keeper);
  expect(await webhook.delivered(1)).toMatchObject([{ event: { type: 'decision-awaited' } }]);

  await keeper.delete(webhook.path);
  expect(await keeper.refused.get(`${webhook.path}/deliveries`)).toMatchObject({ code: 'not-found' });
  await finishMatch(keeper);
});

test('a bad request is refused and changes nothing', async () => {
  const keeper = await newKeeper(replica);
  const { path, url } = await openWebhook(keeper);
  const before = await keeper.get('/v1/webhooks');
  for (const at of ['/v1/webhooks', path]) {
    expect(await keeper.refused.post(at, { url: 'hooks', name: 'New' })).toMatchObject({ code: 'illegal-webhook' });
    expect(pointersOf(await keeper.refused.post(at, { url, eventTypes: ['goal'] }))).toEqual(['/eventTypes/0']);
    expect(pointersOf(await keeper.refused.post(at, { url, eventTypes: [] }))).toEqual(['/eventTypes']);
  }
  for (const id of [NO_SUCH_ID, 'nonsense']) {
    expect(await keeper.refused.get(`/v1/webhooks/${id}`)).toMatchObject({ code: 'not-found' });
    expect(await keeper.refused.post(`${path}/deliveries/${id}/redeliver`)).toMatchObject({ code: 'not-found' });
  }
  expect(await keeper.get('/v1/webhooks')).toEqual(before);
});

test('racing requests make one webhook for one idempotency key, and 25 at most', async () => {
  const keeper = await newKeeper(replica);
  const { url } = await startReceiver();
  const [first, retry] = await Promise.all([1, 2].map(() => keeper.post('/v1/webhooks', { url }, withKey('one'))));
  expect(retry).toEqual(first);
  expect(await keeper.refused.post('/v1/webhooks', { url, name: 'Other' }, withKey('one'))).toMatchObject({
    code: 'idempotency-key-reused',
  });
  const answers = await Promise.all(upTo(26).map(() => keeper.send('POST', '/v1/webhooks', { url })));
  expect(answers.filter(({ ok }) => !ok).map(({ body }) => body.code)).toEqual(['limit-reached', 'limit-reached']);
});

test('four earlier secrets may sign at once', async () => {
  const keeper = await newKeeper(replica);
  const { path } = await openWebhook(keeper);
  for (const _ of upTo(4)) await keeper.post(`${path}/secret`, {});
  expect(await keeper.refused.post(`${path}/secret`, {})).toMatchObject({ code: 'limit-reached' });
  await keeper.post(`${path}/secret`, { overlapSeconds: 0 });
});

test('no other organisation, lesser key or seat can touch a webhook', async () => {
  const [keeper, stranger] = [await newKeeper(replica), await newKeeper(replica)];
  const webhook = await openWebhook(keeper);
  const match = await finishMatch(keeper);
  const [{ id }] = await webhook.delivered(1);
  const codesFor = async ({ refused }, path) => {
    const delivery = `${path}/deliveries/${id}`;
    const asked = [
      ...[path, `${path}/deliveries`, delivery].map((each) => refused.get(each)),
      ...[path, `${path}/secret`, `${path}/redeliver`, `${delivery}/redeliver`].map((each) => refused.post(each, {})),
      refused.delete(path),
    ];
    return [...new Set((await Promise.all(asked)).map(({ code }) => code))];
  };
  expect(await codesFor(stranger, webhook.path)).toEqual(['not-found']);
  expect(await stranger.pages('/v1/webhooks')).toEqual([[]]);
  const theirs = await openWebhook(stranger);
  await stranger.refused.get(`${theirs.path}/deliveries/${id}`);
  await stranger.refused.post(`${theirs.path}/deliveries/${id}/redeliver`);

  for (const lesser of [match.home, await newOrganiser(replica, ['read']), await newOrganiser(replica, ['organise'])]) {
    expect(await codesFor(lesser, webhook.path)).toEqual(['missing-scope']);
    expect(await lesser.refused.post('/v1/webhooks', { url: webhook.url })).toMatchObject({ code: 'missing-scope' });
  }
});

test('GraphQL does it all too', async () => {
  const keeper = await newKeeper(replica);
  const { url, requests } = await startReceiver();
  const { id, secret } = await askTwin(keeper, 'createWebhook', { input: { url, eventTypes: ['DECISION_AWAITED'] } });
  await openMatch(keeper);
  await eventually(() => expect(requests).toHaveLength(1));
  const delivery = { webhookId: id, deliveryId: requests[0].headers['webhook-id'] };
  expect(await askTwin(keeper, 'webhookDelivery', delivery)).toMatchObject({ body: requests[0].body });
  expect(await askTwin(keeper, 'redeliver', delivery)).toMatchObject({ status: 'pending' });
  await eventually(() => expect(requests).toHaveLength(2));
  expect(await askTwin(keeper, 'redeliverMissed', { webhookId: id })).toEqual({ count: 0 });
  expect((await askTwin(keeper, 'rotateWebhookSecret', { id, overlapSeconds: 60 })).secret).not.toBe(secret);
  const changed = await askTwin(keeper, 'changeWebhook', { id, input: { enabled: false } });
  expect(changed).toMatchObject({ status: 'disabled', eventTypes: ['decision-awaited'] });
  expect(await askTwin(keeper, 'webhook', { id })).toEqual(changed);
  expect(await askTwin(keeper, 'webhooks')).toEqual(withoutNulls(await keeper.get('/v1/webhooks')));
  expect(await askTwin(keeper, 'deleteWebhook', { id })).toBe(true);
  expect(await askTwin(keeper, 'webhooks')).toEqual({ items: [] });
});

test('examples/webhook-receiver.mjs prints a result once, refuses what is unsigned, and tidies up', async () => {
  const keeper = await newKeeper(replica);
  const example = spawn(process.execPath, ['examples/webhook-receiver.mjs', replica.url], {
    env: { BB7_KEY: keeper.token },
  });
  onTestFinished(() => void example.kill());
  const lines = [];
  createInterface(example.stdout).on('line', (line) => lines.push(line));
  const [, id, url] = await eventually(() => [.../^Webhook (\S+) is at (\S+)$/.exec(lines[0])]);

  expect((await fetch(url, { method: 'POST', body: '{}' })).status).toBe(401);
  const match = await finishMatch(keeper);
  const deliveries = `/v1/webhooks/${id}/deliveries`;
  const delivered = () => eventually(async () => (await keeper.get(`${deliveries}?status=delivered`)).items[0].id);
  await keeper.post(`${deliveries}/${await delivered()}/redeliver`);
  await delivered();
  example.kill('SIGINT');
  expect(await once(example, 'close')).toEqual([0, null]);
  expect(lines.slice(1)).toEqual([expect.stringMatching(`^Match ${match.id}: \\d-0, conceded.$`)]);
  expect(await keeper.pages('/v1/webhooks')).toEqual([[]]);
});
