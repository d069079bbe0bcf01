/** Secrets and signatures, as Standard Webhooks 1.0 has them. */
import { randomBytes } from 'node:crypto';
import { Webhook } from 'standardwebhooks';

const PREFIX = 'whsec_';

export interface OldSecret {
  readonly secret: string;
  /** In Unix milliseconds. */
  readonly until: number;
}

export interface Secrets {
  readonly secret: string;
  readonly oldSecrets: readonly OldSecret[];
}

export function newSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

function stillSigning(oldSecrets: readonly OldSecret[], now: number): OldSecret[] {
  return oldSecrets.filter(({ until }) => until > now);
}

/** Every earlier secret is kept to its time, so a rotation that is sent twice does not cut off the one in use. */
export function rotated({ secret, oldSecrets }: Secrets, overlapSeconds: number, now: number): Secrets {
  const end = now + overlapSeconds * 1000;
  const shortened = oldSecrets.map((old) => ({ ...old, until: Math.min(old.until, end) }));
  return { secret: newSecret(), oldSecrets: stillSigning([{ secret, until: end }, ...shortened], now) };
}

export function signedHeaders(secrets: Secrets, id: string, body: string, now: number): Record<string, string> {
  const sign = ({ secret }: { secret: string }): string => new Webhook(secret).sign(id, new Date(now), body);
  return {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now / 1000)),
    'webhook-signature': [secrets, ...stillSigning(secrets.oldSecrets, now)].map(sign).join(' '),
  };
}
