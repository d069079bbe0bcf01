import { LRUCache } from 'lru-cache';
import { Problem } from '../requests/problem.js';
import type { Db } from '../store/database.js';
import { type Caller, DEFAULT_ORGANISATION, type KeyHolder, SCOPES, type Scope } from './caller.js';
import { readCampaignToken, TEAM_PREFIX } from './campaign-tokens.js';
import { hashOfKey } from './keys.js';
import { readSeatToken, SEAT_PREFIX } from './seat-tokens.js';
import type { Signer } from './signer.js';

const ADMIN: KeyHolder = {
  kind: 'key',
  id: 'admin',
  organisationId: DEFAULT_ORGANISATION,
  scopes: SCOPES,
  operator: true,
};

/** Both seats of the matches that are being played at one time. */
const TOKENS_REMEMBERED = 10_000;

export function bearerOf(authorization: string | undefined): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(authorization ?? '')?.[1];
}

/** Says who is calling. Keys are looked up every time, so a revocation holds on all replicas at once. */
export class Authenticator {
  readonly #db: Db;
  readonly #signer: Signer;
  readonly #adminHash: string | undefined;
  /** A token's signature stays good for ever. Whether it has been replaced is for its log to say, at every request. */
  readonly #genuine = new LRUCache<string, Caller>({ max: TOKENS_REMEMBERED });

  constructor(db: Db, signer: Signer, adminKey: string | undefined) {
    this.#db = db;
    this.#signer = signer;
    this.#adminHash = adminKey && hashOfKey(adminKey);
  }

  async identify(authorization: string | undefined, address: string): Promise<Caller> {
    if (authorization === undefined) return { kind: 'guest', id: `guest ${address}` };
    const credential = bearerOf(authorization);
    if (!credential)
      throw new Problem('unauthenticated', 'The Authorization header must be "Bearer " and then a key or token.');
    const known = this.#genuine.get(credential);
    if (known) return known;
    const hash = hashOfKey(credential);
    if (hash === this.#adminHash) return ADMIN;
    const readToken = credential.startsWith(SEAT_PREFIX)
      ? readSeatToken
      : credential.startsWith(TEAM_PREFIX) && readCampaignToken;
    const caller = readToken ? readToken(this.#signer, credential) : await this.#findKey('hash', hash);
    if (caller && readToken) this.#genuine.set(credential, caller);
    if (caller) return caller;
    throw new Problem(
      'unauthenticated',
      'This key or token is unknown, or has been revoked. Ask its issuer for another.',
    );
  }

  /** For a connection that outlasts its request. */
  async confirm(caller: Caller): Promise<void> {
    if (caller.kind !== 'key' || caller.id === ADMIN.id || (await this.#findKey('id', caller.id))) return;
    throw new Problem('unauthenticated', 'This key has been revoked. Ask its issuer for another.');
  }

  async #findKey(by: 'id' | 'hash', value: string): Promise<KeyHolder | null> {
    const key = await this.#db
      .selectFrom('apiKeys')
      .select(['id', 'organisationId', 'scopes', 'operator'])
      .where(by, '=', value)
      .where('revokedAt', 'is', null)
      .executeTakeFirst();
    return key ? { kind: 'key', ...key, scopes: key.scopes as Scope[] } : null;
  }
}
