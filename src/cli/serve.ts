import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { pino } from 'pino';
import { createFirstKey } from '../access/keys.js';
import { buildServer } from '../api/server.js';
import { openService } from '../service/service.js';
import { readSettings, type Settings } from '../service/settings.js';
import { StartError } from '../store/database.js';

export async function serve(env: NodeJS.ProcessEnv): Promise<void> {
  // On a machine with much memory, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  // Whatever a match holds is replaced within a few actions, but V8 would take it to be long-lived, and collect it late
  // and at a greater cost. It would also collect the young generation before that is full.
  setFlagsFromString('--no-allocation-site-pretenuring');
  setFlagsFromString('--no-minor-gc-task');
  // A view is about as large as Node's usual pool, and so would need an allocation of its own.
  Buffer.poolSize = 64 * 1024;
  const settings = readSettings(env);
  const service = await openService(settings, pino({ level: settings.logLevel }));
  const app = await buildServer(service);
  const { host, port } = settings;
  try {
    await app.listen({ host, port });
  } catch (error) {
    await app.close();
    throw new StartError(
      `Cannot listen on ${host}:${port} (${String(error)}). Set HOST or PORT to another, such as PORT=3001.`,
    );
  }

  let stopping = false;
  const stop = (): void => {
    // npm passes on a Ctrl-C that this process has had already.
    if (stopping) return;
    stopping = true;
    void app.close();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);

  // Made last, so that a start which fails cannot use up the one showing of the key.
  const firstKey = settings.adminKey ? undefined : await createFirstKey(service.db);
  console.log(welcome(settings, app.server.address() as AddressInfo, firstKey));
}

function welcome(
  { databaseUrl, dataDir, guestPlay, adminKey }: Settings,
  bound: AddressInfo,
  firstKey: string | undefined,
): string {
  const everywhere = bound.address === '0.0.0.0' || bound.address === '::';
  const host = everywhere ? 'localhost' : bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  const url = `http://${host}:${bound.port}`;
  const earlierKey = adminKey
    ? 'the one in BB7_ADMIN_KEY'
    : 'printed at the first start; if it is lost, set BB7_ADMIN_KEY';
  const key = firstKey ?? '$BB7_ADMIN_KEY';
  // Where the key is not at hand, a guest's request works as it stands.
  const credential = !firstKey && !adminKey && guestPlay ? '' : ` -H "Authorization: Bearer ${key}"`;
  return `bb7-referee is listening on ${url}${everywhere ? ', and on every other address' : ''}

  Play        ${url}/
  Docs        ${url}/docs
  GraphQL     ${url}/graphql
  Database    ${databaseUrl ? 'Postgres, at DATABASE_URL' : `embedded, in ${resolve(dataDir)}`}
  Guest play  ${guestPlay ? 'on: anyone who can reach this address may make a match without a key' : 'off'}
  Admin key   ${firstKey ? `${firstKey}\n              It is shown only this once, so keep it.` : earlierKey}

Make a match against a bot:

  curl ${url}/v1/matches${credential} -H 'Content-Type: application/json' \\
    -d '{"home":{"team":{"preset":"human"}},"away":{"team":{"preset":"orc"},"bot":"coach"}}'
`;
}
