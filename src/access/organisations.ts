import { randomUUID } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import type { Idempotency } from '../requests/idempotency.js';
import { isUuid, type Page, type PageQuery, pageOfRows } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { Shape, Text, Time, Uuid } from '../shapes/define.js';
import { type Db, newestFirst } from '../store/database.js';
import { insertOnce } from '../store/once.js';
import { type Caller, GUEST_ORGANISATION, type KeyHolder, requireScope } from './caller.js';

export const NewOrganisation = Shape('NewOrganisation', 'An organisation to make.', { name: Text(80, 'Its name.') });

export const Organisation = Shape('Organisation', 'An owner of keys and matches. None can see into another.', {
  id: Uuid('Its id.'),
  name: Type.String(),
  createdAt: Time('When it was made.'),
});
export type Organisation = Static<typeof Organisation>;

function show({ id, name, createdAt }: { id: string; name: string; createdAt: Date }): Organisation {
  return { id, name, createdAt: createdAt.toISOString() };
}

export async function createOrganisation(
  db: Db,
  caller: Caller,
  name: string,
  idempotency?: Idempotency,
): Promise<Organisation> {
  if (!requireScope(caller, 'admin').operator) {
    throw new Problem('missing-scope', "Only the service's own admin key makes organisations. Ask its operator.", {
      scope: 'admin',
    });
  }
  const values = { id: randomUUID(), name, ...idempotency };
  const row = await insertOnce(
    idempotency,
    () =>
      db
        .insertInto('organisations')
        .values(values)
        .onConflict((it) => it.doNothing())
        .returningAll()
        .executeTakeFirst(),
    (key) => db.selectFrom('organisations').selectAll().where('idempotencyKey', '=', key).executeTakeFirst(),
  );
  return show(row);
}

function visibleTo(db: Db, { operator, organisationId }: KeyHolder) {
  // Guests' matches are unlisted, so nobody gets a key to their organisation.
  const all = db.selectFrom('organisations').selectAll().where('id', '!=', GUEST_ORGANISATION);
  return operator ? all : all.where('id', '=', organisationId);
}

export function listOrganisations(db: Db, caller: Caller, query: PageQuery): Promise<Page<Organisation>> {
  const visible = visibleTo(db, requireScope(caller, 'admin'));
  return pageOfRows(query, (before, count) => visible.$call(newestFirst(before, count)).execute(), show);
}

/** The organisation that a key asks to manage: its own, unless it names another that it may. */
export async function organisationFor(db: Db, holder: KeyHolder, id = holder.organisationId): Promise<string> {
  const found = isUuid(id) && (await visibleTo(db, holder).where('id', '=', id).executeTakeFirst());
  if (!found) throw new Problem('not-found', 'There is no organisation with that id that this key may manage.');
  return found.id;
}
