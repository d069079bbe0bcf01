import { expect, test } from 'vitest';
import { readSettings } from '../../src/service/settings.js';
import { StartError } from '../../src/store/database.js';

const DATABASE_URL = 'postgres://bb7@localhost/bb7';

test('with nothing set, or only blanks, the service is private and embedded', () => {
  for (const env of [{}, { PORT: '', HOST: ' ', DATABASE_URL: '', BB7_ADMIN_KEY: '' }]) {
    expect(readSettings(env)).toMatchObject({
      port: 3000,
      host: '127.0.0.1',
      databaseUrl: undefined,
      adminKey: undefined,
      corsOrigins: [],
    });
  }
});

test.each([
  [true, {}],
  [true, { HOST: 'localhost' }],
  [true, { HOST: '::1' }],
  [false, { HOST: '0.0.0.0' }],
  [false, { HOST: '127.0.0.1.example' }],
  [false, { DATABASE_URL }],
  [false, { BB7_GUEST_PLAY: 'off' }],
  [true, { BB7_GUEST_PLAY: 'ON', DATABASE_URL, HOST: '0.0.0.0' }],
])('guest play is %s with %j', (guestPlay, env) => {
  expect(readSettings(env).guestPlay).toBe(guestPlay);
});

test('0 turns off the rate limit and the cache', () => {
  expect(readSettings({ BB7_RATE_LIMIT: '0', BB7_CACHE_MATCHES: '0' })).toMatchObject({ rateLimit: 0, cacheSize: 0 });
});

test.each([
  ['PORT', '65536'],
  ['PORT', 'http'],
  ['HOST', 'two words'],
  ['DATABASE_URL', 'mysql://bb7:hunter2@localhost/bb7'],
  ['BB7_ADMIN_KEY', 'correct horse'],
  ['BB7_RATE_LIMIT', '-1'],
  ['BB7_GUEST_PLAY', 'maybe'],
  ['BB7_CORS_ORIGINS', 'https://other.example/path'],
  ['BB7_CACHE_MATCHES', '1.5'],
  ['BB7_LOG_LEVEL', 'loud'],
  ['BB7_LISTEN_URL', 'db.example:6432'],
  ['BB7_DATABASE_CONNECTIONS', '00000'],
  ['BB7_DATABASE_TIMEOUT_MS', '99'],
  ['BB7_METRICS_KEY', 'battery staple'],
  ['BB7_TRUSTED_PROXIES', 'everyone'],
  ['BB7_TRUSTED_PROXIES', '::/0'],
])('%s=%s stops the start, and the message names the setting but not its value', (name, value) => {
  const start = () => readSettings({ [name]: value });
  expect(start).toThrow(StartError);
  expect(start).toThrow(`${name} must be`);
  expect(start).not.toThrow(value);
});
