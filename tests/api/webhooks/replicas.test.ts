import { expect, onTestFinished, test } from 'vitest';
import { NOT_PUBLIC } from '../../../src/webhooks/guard.js';
import { claimDeliveries } from '../../../src/webhooks/queue.js';
import { newDatabase, onPostgres } from '../../support/databases.js';
import {
  answering,
  finishMatch,
  openWebhook,
  silent,
  startReceiver,
  TO_LOOPBACK,
  verified,
} from '../../support/receiver.js';
import { startReplica } from '../../support/replica.js';
import { upTo } from '../../support/served-match.js';
import { eventually } from '../../support/streams.js';

async function start(env) {
  const replica = await startReplica(env);
  onTestFinished(() => replica.stop());
  return replica;
}

test.runIf(onPostgres)('two replicas send each delivery once between them', async () => {
  const env = { ...(await newDatabase()), ...TO_LOOPBACK };
  const replicas = [await start(env), await start(env)];
  const held = [];
  const webhook = await openWebhook(replicas[0].admin, undefined, (response) => held.push(response));
  const matches = await Promise.all(upTo(24).map((index) => finishMatch(replicas[index % 2].admin)));
  // One replica has four open at most, so eight shows that both are sending.
  await eventually(() => expect(held).toHaveLength(8));
  webhook.receiver.answer = answering(200);
  held.forEach(answering(200));

  await webhook.delivered(24);
  expect(
    webhook
      .heard()
      .map(({ data }) => data.matchId)
      .sort(),
  ).toEqual(matches.map(({ id }) => id).sort());
});

test('what a replica was sending when it stopped is sent after the restart, under the settings of that day', async () => {
  const database = await newDatabase();
  const receiver = await startReceiver(silent);
  const wanted = { url: receiver.url, eventTypes: ['match-finished'] };
  const first = await start({ ...database, ...TO_LOOPBACK });
  const { id, secret } = await first.admin.post('/v1/webhooks', wanted);
  const match = await finishMatch(first.admin);
  await eventually(() => expect(receiver.requests).toHaveLength(1));
  await first.stop();
  receiver.answer = answering(200);

  const expectDelivery = ({ admin }, delivery) =>
    eventually(async () => expect((await admin.get(`/v1/webhooks/${id}/deliveries`)).items).toMatchObject([delivery]));
  const strict = await start(database);
  await expectDelivery(strict, { status: 'pending', attempts: [{ error: NOT_PUBLIC }] });
  expect(await strict.admin.refused.post('/v1/webhooks', wanted)).toMatchObject({ code: 'illegal-webhook' });
  expect(receiver.connections).toBe(1);
  await strict.stop();

  await expectDelivery(await start({ ...database, ...TO_LOOPBACK }), { status: 'delivered' });
  expect(verified(secret, receiver.requests[1]).data.matchId).toBe(match.id);
});

test('the claim of a replica that died keeps others off for a minute, and no longer', async () => {
  const { admin, service } = await start({ ...(await newDatabase()), ...TO_LOOPBACK });
  const webhook = await openWebhook(admin, undefined, answering(500, { 'retry-after': '3600' }));
  await finishMatch(admin);
  await webhook.tried(1);
  const fallDue = (db) =>
    db
      .updateTable('webhookDeliveries')
      .set({ dueAt: new Date(0) })
      .execute();
  await service.db.transaction().execute(async (trx) => {
    await fallDue(trx);
    expect(await claimDeliveries(trx, {}, 10)).toHaveLength(1);
  });
  expect(await claimDeliveries(service.db, {}, 10)).toEqual([]);
  const [{ nextAttemptAt }] = await webhook.deliveries();
  expect(Date.parse(nextAttemptAt)).toBeLessThanOrEqual(Date.now() + 60_000);

  webhook.receiver.answer = answering(200);
  await fallDue(service.db);
  await webhook.delivered(1);
});
