import { hash, randomBytes, randomUUID } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { type Selectable, sql } from 'kysely';
import type { Idempotency } from '../requests/idempotency.js';
import { isUuid, type Page, type PageQuery, pageOfRows } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { Nullable, Shape, Text, Time, Uuid } from '../shapes/define.js';
import { type Db, newestFirst, type Tables } from '../store/database.js';
import { insertOnce } from '../store/once.js';
import { type Caller, DEFAULT_ORGANISATION, requireScope, SCOPES, Scope } from './caller.js';
import { organisationFor } from './organisations.js';
import type { Signer } from './signer.js';

export const NewKey = Shape('NewKey', 'An API key to make.', {
  name: Type.Optional(Text(80, 'What it is for.')),
  scopes: Type.Array(Scope, { minItems: 1, maxItems: SCOPES.length, uniqueItems: true }),
  organisationId: Type.Optional(Uuid("Whose it is. The caller's own organisation if left out.")),
});
export type NewKey = Static<typeof NewKey>;

export const ApiKey = Shape('ApiKey', 'An API key, without its secret.', {
  id: Uuid('Its id.'),
  organisationId: Uuid('Whose it is.'),
  name: Type.String(),
  scopes: Type.Array(Scope),
  createdAt: Time('When it was made.'),
  revokedAt: Nullable(Time('When it was revoked.')),
});
export type ApiKey = Static<typeof ApiKey>;

export const CreatedKey = Shape('CreatedKey', 'A new API key.', {
  ...ApiKey.properties,
  key: Type.String({ description: 'The secret. Only its hash is stored, so keep it.' }),
});
export type CreatedKey = Static<typeof CreatedKey>;

const PREFIX = 'bb7key_';

/** A key is 256 random bits, so a slow hash would add nothing. */
export function hashOfKey(key: string): string {
  return hash('sha256', key);
}

function show({ id, organisationId, name, scopes, createdAt, revokedAt }: Selectable<Tables['apiKeys']>): ApiKey {
  const times = { createdAt: createdAt.toISOString(), revokedAt: revokedAt?.toISOString() ?? null };
  return { id, organisationId, name, scopes: scopes as Scope[], ...times };
}

/** Makes the key that manages everything, unless there is one. Returns it only to the replica that made it. */
export async function createFirstKey(db: Db): Promise<string | undefined> {
  const key = PREFIX + randomBytes(32).toString('base64url');
  const row = {
    id: randomUUID(),
    organisationId: DEFAULT_ORGANISATION,
    name: 'First key',
    scopes: [...SCOPES],
    operator: true,
  };
  const made = await db
    .insertInto('apiKeys')
    .values({ ...row, hash: hashOfKey(key) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return made && key;
}

/**
 * A retry must get the same secret, which is never stored. So it is derived from the new key's id, the caller's secret
 * and the service's: neither a copy of the database nor a leak of the caller's key gives it away.
 */
export async function createKey(
  { db, signer }: { db: Db; signer: Signer },
  caller: Caller,
  callerSecret: string,
  wanted: NewKey,
  idempotency?: Idempotency,
): Promise<CreatedKey> {
  const organisationId = await organisationFor(db, requireScope(caller, 'admin'), wanted.organisationId);
  const secretOf = (id: string): string =>
    PREFIX + hash('sha256', signer.sign(PREFIX, `${id}.${callerSecret}`), 'base64url');
  const id = randomUUID();
  const values = {
    id,
    organisationId,
    name: wanted.name ?? 'Unnamed',
    scopes: wanted.scopes,
    hash: hashOfKey(secretOf(id)),
  };
  const row = await insertOnce(
    idempotency,
    () =>
      db
        .insertInto('apiKeys')
        .values({ ...values, ...idempotency })
        .onConflict((it) => it.doNothing())
        .returningAll()
        .executeTakeFirst(),
    (key) => db.selectFrom('apiKeys').selectAll().where('idempotencyKey', '=', key).executeTakeFirst(),
  );
  const key = secretOf(row.id);
  if (hashOfKey(key) === row.hash) return { ...show({ ...row, revokedAt: null }), key };
  throw new Problem(
    'idempotency-key-reused',
    'This idempotency key was used under an earlier BB7_ADMIN_KEY. Use a new one.',
  );
}

export async function listKeys(
  db: Db,
  caller: Caller,
  query: PageQuery & { organisationId?: string },
): Promise<Page<ApiKey>> {
  const organisationId = await organisationFor(db, requireScope(caller, 'admin'), query.organisationId);
  const keys = db.selectFrom('apiKeys').selectAll().where('organisationId', '=', organisationId);
  return pageOfRows(query, (before, count) => keys.$call(newestFirst(before, count)).execute(), show);
}

export async function revokeKey(db: Db, caller: Caller, id: string): Promise<void> {
  const { operator, organisationId } = requireScope(caller, 'admin');
  const revoke = db.updateTable('apiKeys').set({ revokedAt: sql`coalesce(revoked_at, now())` }).where('id', '=', id);
  const allowed = operator ? revoke : revoke.where('organisationId', '=', organisationId).where('operator', '=', false);
  if (!isUuid(id) || !(await allowed.returning('id').executeTakeFirst())) {
    throw new Problem(
      'not-found',
      'There is no key with that id that this key may revoke. List the keys to see their ids.',
    );
  }
}
