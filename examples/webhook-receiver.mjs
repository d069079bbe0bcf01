// Prints each result as it comes in. It makes its own webhook, checks every signature, and deletes the webhook on Ctrl-C.
// The service must be started with BB7_WEBHOOK_PRIVATE_NETWORKS=127.0.0.1 to reach it.
//   BB7_KEY=… node examples/webhook-receiver.mjs [http://127.0.0.1:3000]
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

const base = process.argv[2] ?? 'http://127.0.0.1:3000';

async function call(method, path, body) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${process.env.BB7_KEY}` };
  const response = await fetch(base + path, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response.status === 204 ? null : response.json();
}

const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${server.address().port}/`;
const { id, secret } = await call('POST', '/v1/webhooks', { url, eventTypes: ['match-finished'] });
const webhook = new Webhook(secret);

// A delivery may come twice. A real receiver keeps these ids in its database, with the work that they caused.
const seen = new Set();

server.on('request', async (request, response) => {
  let event;
  try {
    // The signature is over the text as it came, so check it before parsing.
    event = webhook.verify(await text(request), request.headers);
  } catch {
    return response.writeHead(401).end();
  }
  if (!seen.has(request.headers['webhook-id'])) {
    const { matchId, result } = event.data;
    console.log(`Match ${matchId}: ${result.score.home}-${result.score.away}, ${result.kind}.`);
    seen.add(request.headers['webhook-id']);
  }
  response.writeHead(204).end();
});

process.once('SIGINT', async () => {
  await call('DELETE', `/v1/webhooks/${id}`);
  server.close();
});
console.log(`Webhook ${id} is at ${url}`);
