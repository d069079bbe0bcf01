import { StartError } from '../store/database.js';
import { type Network, networksOf } from '../webhooks/guard.js';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl: string | undefined;
  readonly listenUrl: string | undefined;
  readonly databaseConnections: number;
  readonly databaseTimeoutMs: number;
  readonly dataDir: string;
  readonly adminKey: string | undefined;
  readonly metricsKey: string | undefined;
  readonly rateLimit: number;
  readonly guestPlay: boolean;
  readonly corsOrigins: readonly string[];
  readonly trustedProxies: readonly string[];
  readonly cacheSize: number;
  readonly logLevel: string;
  readonly webhookNetworks: readonly Network[];
}

type Environment = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'];
const SWITCHES = new Map(Object.entries({ on: true, true: true, 1: true, off: false, false: false, 0: false }));

/** Reads the environment. An empty value counts as unset, and a bad one stops the start. */
export function readSettings(env: Environment): Settings {
  function read<T>(name: string, parse: (text: string) => T | undefined, wanted: string): T | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const value = parse(text);
    // The value stays out of the message: it may be a secret.
    if (value === undefined) throw new StartError(`${name} must be ${wanted}.`);
    return value;
  }
  const whole =
    (most: number, least = 0) =>
    (text: string) =>
      /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
  const matching = (pattern: RegExp) => (text: string) => (pattern.test(text) ? text : undefined);
  const postgresUrl = [
    matching(/^postgres(ql)?:\/\//),
    'a URL such as postgres://user:password@localhost:5432/bb7',
  ] as const;
  const key = [
    matching(/^[!-~]+$/),
    'printable ASCII with no spaces, such as the output of `openssl rand -hex 32`',
  ] as const;

  const host = read('HOST', matching(/^\S+$/), 'an address, such as 0.0.0.0') ?? '127.0.0.1';
  const databaseUrl = read('DATABASE_URL', ...postgresUrl);
  const onLoopback = host === 'localhost' || host === '::1' || /^127(\.\d+){3}$/.test(host);
  return {
    port: read('PORT', whole(65535), 'a port number, such as 3000') ?? 3000,
    host,
    databaseUrl,
    listenUrl: read('BB7_LISTEN_URL', ...postgresUrl),
    databaseConnections: read('BB7_DATABASE_CONNECTIONS', whole(1000, 1), 'a number from 1 to 1000, such as 10') ?? 10,
    databaseTimeoutMs:
      read('BB7_DATABASE_TIMEOUT_MS', whole(600_000, 100), 'milliseconds from 100 to 600000, such as 5000') ?? 5000,
    dataDir: env.BB7_DATA_DIR || '.bb7-data',
    adminKey: read('BB7_ADMIN_KEY', ...key),
    metricsKey: read('BB7_METRICS_KEY', ...key),
    rateLimit:
      read('BB7_RATE_LIMIT', whole(1e9), 'a number of requests a minute, such as 12000, or 0 for no limit') ?? 12_000,
    guestPlay:
      read('BB7_GUEST_PLAY', (text) => SWITCHES.get(text.toLowerCase()), 'on or off') ?? (!databaseUrl && onLoopback),
    corsOrigins:
      read(
        'BB7_CORS_ORIGINS',
        originsOf,
        '* or a list of origins, such as https://league.example,http://localhost:5173',
      ) ?? [],
    trustedProxies:
      read('BB7_TRUSTED_PROXIES', proxiesOf, 'a list of addresses or ranges, such as 127.0.0.1,10.0.0.0/8') ?? [],
    cacheSize:
      read('BB7_CACHE_MATCHES', whole(1e6), 'a number of matches up to 1000000, such as 10000, or 0 for no cache') ??
      10_000,
    logLevel:
      read('BB7_LOG_LEVEL', (text) => LOG_LEVELS.find((level) => level === text), `one of ${LOG_LEVELS.join(', ')}`) ??
      'warn',
    webhookNetworks:
      read('BB7_WEBHOOK_PRIVATE_NETWORKS', networksOf, 'a list of addresses or ranges, such as 127.0.0.1,10.0.0.0/8') ??
      [],
  };
}

/** A range of every address would let any caller say where it is. */
function proxiesOf(text: string): string[] | undefined {
  const proxies = text.split(',').map((proxy) => proxy.trim());
  return networksOf(text) && !proxies.some((proxy) => /\/0+$/.test(proxy)) ? proxies : undefined;
}

function originsOf(text: string): string[] | undefined {
  const origins = text.split(',').map((origin) => origin.trim().replace(/\/$/, ''));
  return origins.every((origin) => origin === '*' || /^[a-z][a-z0-9+.-]*:\/\/[^/\s]+$/.test(origin))
    ? origins
    : undefined;
}
