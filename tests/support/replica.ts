import { pino } from 'pino';
import { buildServer } from '../../src/api/server.js';
import { openService } from '../../src/service/service.js';
import { readSettings } from '../../src/service/settings.js';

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
  return { url, service, logLines, stop: () => app.close() };
}
