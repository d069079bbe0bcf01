import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { prune } from '../../../src/webhooks/queue.js';
import { withKey } from '../../support/client.js';
import {
  answering,
  finishMatch,
  newKeeper,
  openWebhook,
  silent,
  TO_LOOPBACK,
  verified,
} from '../../support/receiver.js';
import { useReplica } from '../../support/replica.js';
import { upTo } from '../../support/served-match.js';
import { eventually } from '../../support/streams.js';

const replica = useReplica(TO_LOOPBACK);

async function given(answer?) {
  const keeper = await newKeeper(replica);
  return { keeper, webhook: await openWebhook(keeper, undefined, answer) };
}

/** Stands in for days that a test cannot wait. */
const alter = ({ id }, columns) =>
  replica.service.db.updateTable('webhookDeliveries').set(columns).where('id', '=', id).execute();

const NOT_FOR_AN_HOUR = { 'retry-after': '3600' };

test('a receiver that was down gets them all, with nobody asking', async () => {
  const { keeper, webhook } = await given();
  webhook.receiver.down = true;
  const ids = [];
  for (const _ of upTo(6)) ids.push((await finishMatch(keeper)).id);
  await webhook.tried(6);
  webhook.receiver.down = false;

  for (const { attempts } of await webhook.delivered(6)) {
    expect(attempts[0]).toMatchObject({ responseStatus: null, error: expect.stringContaining('connection') });
    expect(attempts.at(-1)).toMatchObject({ responseStatus: 204, error: null });
  }
  expect(
    webhook
      .heard()
      .map(({ data }) => data.matchId)
      .sort(),
  ).toEqual(ids.sort());
});

test('the twelfth failure is the last, and a redelivery starts again with the same id and body', async () => {
  const { keeper, webhook } = await given(answering(500, NOT_FOR_AN_HOUR, 'Out of <b>ale</b>'));
  await finishMatch(keeper);
  const [waiting] = await webhook.tried(1);
  expect(waiting).toMatchObject({
    status: 'pending',
    attempts: [{ responseStatus: 500, responseText: 'Out of <b>ale</b>' }],
  });
  expect(Date.parse(waiting.nextAttemptAt) - Date.parse(waiting.attempts[0].at)).toBeGreaterThanOrEqual(3_600_000);

  await alter(waiting, { failures: 10, dueAt: new Date(0) });
  await webhook.when(1, ({ status, attempts }) => attempts.length === 2 && status === 'pending');
  await alter(waiting, { dueAt: new Date(0) });
  await webhook.when(1, ({ status, nextAttemptAt }) => status === 'failed' && nextAttemptAt === null);
  expect(await webhook.deliveries('?status=failed')).toHaveLength(1);
  expect(await webhook.deliveries('?status=pending')).toEqual([]);

  const path = `${webhook.path}/deliveries/${waiting.id}`;
  const queued = await keeper.post(`${path}/redeliver`, undefined, withKey('again'));
  await webhook.when(1, ({ status, attempts }) => attempts.length === 4 && status === 'pending');
  const before = await keeper.get(path);
  expect(await keeper.post(`${path}/redeliver`, undefined, withKey('again'))).toEqual(queued);
  expect(await keeper.get(path)).toEqual(before);
  expect(webhook.receiver.requests.map(({ headers, body }) => [headers['webhook-id'], body])).toEqual(
    Array(4).fill([waiting.id, waiting.body]),
  );
});

test('a 429 with Retry-After holds later events too, until the owner asks for what was missed', async () => {
  const { keeper, webhook } = await given(answering(429, NOT_FOR_AN_HOUR));
  await finishMatch(keeper);
  await webhook.tried(1);
  const witness = await openWebhook(keeper);
  await finishMatch(keeper);
  await witness.delivered(1);
  expect(await keeper.get(webhook.path)).toMatchObject({ status: 'enabled', heldUntil: expect.any(String) });
  expect((await webhook.deliveries()).map(({ attempts }) => attempts.length)).toEqual([1, 0]);

  webhook.receiver.answer = answering(200);
  expect(await keeper.post(`${webhook.path}/redeliver`)).toEqual({ count: 2 });
  await webhook.delivered(2);
  expect(await keeper.post(`${webhook.path}/redeliver`)).toEqual({ count: 0 });
});

test('410 turns a webhook off until it is enabled, here with a new URL', async () => {
  const { keeper, webhook } = await given(answering(410));
  const match = await finishMatch(keeper);
  await webhook.when(1, ({ status }) => status === 'failed');
  expect(await keeper.get(webhook.path)).toMatchObject({ status: 'gone' });
  await finishMatch(keeper);
  expect(await keeper.refused.post(`${webhook.path}/redeliver`)).toMatchObject({ code: 'illegal-webhook' });

  webhook.receiver.answer = answering(200);
  await keeper.post(webhook.path, { enabled: true, url: `${webhook.url}/new?a=1` });
  await keeper.post(`${webhook.path}/redeliver`);
  expect(await webhook.delivered(1)).toMatchObject([{ event: { matchId: match.id } }]);
  expect(webhook.receiver.requests.map(({ path }) => path)).toEqual(['/hooks', '/hooks/new?a=1']);
});

test("a disabled webhook's pending deliveries wait for it", async () => {
  const { keeper, webhook } = await given(answering(500, NOT_FOR_AN_HOUR));
  await finishMatch(keeper);
  const [waiting] = await webhook.tried(1);
  await keeper.post(webhook.path, { enabled: false });
  await alter(waiting, { dueAt: new Date(0) });
  webhook.receiver.answer = answering(200);
  const witness = await openWebhook(keeper);
  await finishMatch(keeper);
  await witness.delivered(1);
  expect(webhook.receiver.requests).toHaveLength(1);

  await keeper.post(webhook.path, { enabled: true });
  await webhook.delivered(1);
});

test('a receiver that never answers has four deliveries open, and holds up no other', async () => {
  const { keeper, webhook: slow } = await given(silent);
  const quick = await openWebhook(keeper);
  for (const _ of upTo(7)) await finishMatch(keeper);
  await quick.delivered(7);
  await eventually(() => expect(slow.receiver.requests).toHaveLength(4));
  expect((await slow.deliveries()).flatMap(({ attempts }) => attempts)).toEqual([]);
});

test('an attempt that a redelivery has overtaken is listed, and undoes nothing', async () => {
  const held = [];
  const { keeper, webhook } = await given((response) => held.push(response));
  await finishMatch(keeper);
  await eventually(() => expect(held).toHaveLength(1));
  webhook.receiver.answer = answering(200);
  await keeper.post(`${webhook.path}/deliveries/${(await webhook.deliveries())[0].id}/redeliver`);
  await webhook.delivered(1);

  answering(500)(held[0]);
  expect(await webhook.when(1, ({ attempts }) => attempts.length === 2)).toMatchObject([{ status: 'delivered' }]);
});

test('both secrets verify during an overlap, and only the new one after it', async () => {
  const { keeper, webhook } = await given();
  const rotate = async (body, headers?) => (await keeper.post(`${webhook.path}/secret`, body, headers)).secret;
  const second = await rotate({}, withKey('rotation'));
  expect(await rotate({}, withKey('rotation'))).toBe(second);
  expect((Date.parse((await keeper.get(webhook.path)).overlapEndsAt) - Date.now()) / 3_600_000).toBeCloseTo(24, 1);
  await finishMatch(keeper);
  await webhook.delivered(1);
  const third = await rotate({ overlapSeconds: 0 });
  await finishMatch(keeper);
  await webhook.delivered(2);

  const verifies = (request) => (secret) => {
    try {
      return verified(secret, request).type === 'match-finished';
    } catch {
      return false;
    }
  };
  expect(webhook.receiver.requests.map((request) => [webhook.secret, second, third].map(verifies(request)))).toEqual([
    [true, true, false],
    [false, false, true],
  ]);
  expect(await keeper.get(webhook.path)).toMatchObject({ overlapEndsAt: null });
});

test('a delivery is pruned 30 days after its last attempt, unless it is still to be sent', async () => {
  const { keeper, webhook } = await given(answering(500, NOT_FOR_AN_HOUR));
  for (const _ of upTo(3)) await finishMatch(keeper);
  const [old, recent, pending] = await webhook.tried(3);
  const ago = (days) => sql`now() - make_interval(days => ${days})`;
  await alter(old, { status: 'delivered', dueAt: null, touchedAt: ago(31) });
  await alter(recent, { status: 'failed', dueAt: null, touchedAt: ago(29) });
  await alter(pending, { touchedAt: ago(31) });
  await prune(replica.service.db);
  expect(await webhook.deliveries()).toMatchObject([{ id: recent.id }, { id: pending.id }]);

  await keeper.post(webhook.path, { enabled: false });
  await prune(replica.service.db);
  expect(await webhook.deliveries()).toMatchObject([{ id: recent.id }]);
});
