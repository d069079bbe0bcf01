/** A webhook's far end, on loopback. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished } from 'vitest';
import { newOrganiser } from './replica.js';
import { CONCEDE, openMatch } from './served-match.js';
import { eventually } from './streams.js';

export const TO_LOOPBACK = { BB7_WEBHOOK_PRIVATE_NETWORKS: '127.0.0.1' };

export const answering = (status, headers?, body?) => (response) => response.writeHead(status, headers).end(body);
export const silent = () => {};

/** It answers as `answer` does, which a test may change. While `down`, it drops every connection unread. */
export async function startReceiver(answer = answering(204)) {
  const receiver = { answer, down: false, connections: 0, requests: [], url: '' };
  const server = createServer(async (request, response) => {
    receiver.requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  server.on('connection', (socket) => {
    receiver.connections += 1;
    if (receiver.down) socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${server.address().port}/hooks`;
  return receiver;
}

export const newKeeper = (replica) => newOrganiser(replica, ['read', 'play', 'organise', 'rule']);

export const verified = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

/** A webhook with a receiver of its own. It is deleted after the test, before anything else can have the port. */
export async function openWebhook(keeper, wanted = { eventTypes: ['match-finished'] }, answer?) {
  const receiver = await startReceiver(answer);
  const created = await keeper.post('/v1/webhooks', { url: receiver.url, ...wanted });
  const path = `/v1/webhooks/${created.id}`;
  onTestFinished(() => keeper.send('DELETE', path));

  /** Oldest first. */
  const deliveries = async (query = '') => (await keeper.get(`${path}/deliveries${query}`)).items.reverse();

  /** The deliveries, once there are `count` and all pass the check. */
  const when = (count, check) =>
    eventually(async () => {
      const items = await deliveries();
      expect(items.map((item) => Boolean(check(item)))).toEqual(Array(count).fill(true));
      return items;
    });
  const delivered = (count) => when(count, ({ status }) => status === 'delivered');
  const tried = (count) => when(count, ({ attempts }) => attempts.length > 0);
  const heard = () => receiver.requests.map((request) => verified(created.secret, request));
  return { ...created, created, path, receiver, deliveries, when, delivered, tried, heard };
}

export async function finishMatch(keeper, wanted?) {
  const match = await openMatch(keeper, wanted);
  await match.away.post(match.actions, CONCEDE);
  return match;
}
