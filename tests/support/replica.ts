import { pino } from 'pino';
import { afterAll, beforeAll } from 'vitest';
import { buildServer } from '../../src/api/server.js';
import { openService } from '../../src/service/service.js';
import { readSettings } from '../../src/service/settings.js';
import { clientOf } from './client.js';
import { newDatabase } from './databases.js';

export const ADMIN_KEY = 'the-admin-key-of-the-tests';

/** A real server on a free loopback port, in this process. `env` holds its database and any other settings. */
export async function startReplica(env) {
  const settings = readSettings({ BB7_ADMIN_KEY: ADMIN_KEY, BB7_RATE_LIMIT: '0', BB7_GUEST_PLAY: 'off', ...env });
  const logLines = [];
  const service = await openService(
    settings,
    pino({ level: settings.logLevel }, { write: (line) => logLines.push(line) }),
  );
  const app = await buildServer(service);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  return { url, env, service, logLines, admin: clientOf(url, ADMIN_KEY), stop: () => app.close() };
}

/** One replica on an empty database, for the tests of a file. The object is filled in before they run. */
export function useReplica(env = {}) {
  const replica = {};
  beforeAll(async () => {
    Object.assign(replica, await startReplica({ ...(await newDatabase()), ...env }));
  });
  afterAll(() => replica.stop());
  return replica;
}

/** A client with a new key of a new organisation. */
export async function newOrganiser({ admin }, scopes = ['read', 'play', 'rule', 'admin']) {
  const { id: organisationId } = await admin.post('/v1/organisations', { name: 'A league' });
  const { id: keyId, key } = await admin.post('/v1/keys', { organisationId, scopes });
  return { ...admin.as(key), organisationId, keyId };
}
