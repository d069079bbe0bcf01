// Keeps a league's table current from webhooks, and prints it whenever it changes. It deletes its webhook on Ctrl-C.
// The service must be started with BB7_WEBHOOK_PRIVATE_NETWORKS=127.0.0.1 to reach it.
//   BB7_KEY=… node examples/league-table.mjs CAMPAIGN_ID [http://127.0.0.1:3000]
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

const [campaignId, base = 'http://127.0.0.1:3000'] = process.argv.slice(2);

async function call(method, path, body) {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${process.env.BB7_KEY}` };
  const response = await fetch(`${base}/v1${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response.status === 204 ? null : response.json();
}

let shown = '';
async function showTable() {
  const { items } = await call('GET', `/campaigns/${campaignId}/standings`);
  const table = items.map(({ rank, name, points }) => `${rank}. ${name} ${points}`).join('\n');
  if (table !== shown) console.log(`${table}\n`);
  shown = table;
}

// One read at a time, so that an older table never replaces a newer one.
let reading = Promise.resolve();
function refresh() {
  reading = reading.then(showTable, showTable);
  return reading;
}

const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const url = `http://127.0.0.1:${server.address().port}/`;
const { id, secret } = await call('POST', '/webhooks', { url, campaignId, eventTypes: ['standings-changed'] });

server.on('request', async (request, response) => {
  try {
    new Webhook(secret).verify(await text(request), request.headers);
  } catch {
    return response.writeHead(401).end();
  }
  // A read that fails is answered with 500, so the delivery comes again.
  const status = await refresh().then(
    () => 204,
    () => 500,
  );
  response.writeHead(status).end();
});

process.once('SIGINT', async () => {
  await call('DELETE', `/webhooks/${id}`);
  server.close();
});
// Only now, so that no change falls between the first read and the webhook.
await refresh();
