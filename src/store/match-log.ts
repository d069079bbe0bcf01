/** The tables of matches and their entries. What an entry means is no business of this file's. */

import { type Expression, type Insertable, type Selectable, sql } from 'kysely';
import type { Idempotency } from '../requests/idempotency.js';
import type { Place } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { codeOf, type Db, newestFirst, type Tables } from './database.js';

export type MatchRow = Selectable<Tables['matches']>;

/** What lists, bots and clocks need to know of a match. It changes in the same statement as the entry that changes it. */
export interface Listing {
  readonly status: string;
  readonly summary: string;
  /** Whether the service itself owes the next action. */
  readonly due: boolean;
  /** When the clock plays the default, in RFC 3339. */
  readonly deadline: string | null;
}

type NewMatch = Omit<Insertable<Tables['matches']>, 'status' | 'summary' | 'dueAt' | 'deadlineAt'>;

export const FOREIGN_KEY_VIOLATION = '23503';

function columnsOf({ status, summary, due, deadline }: Listing) {
  return { status, summary, dueAt: due ? sql<Date>`now()` : null, deadlineAt: deadline ? new Date(deadline) : null };
}

/** Stores a match with its first entry. Returns false if its idempotency key is taken. */
export async function insertMatch(
  db: Db,
  match: NewMatch,
  listing: Listing,
  entry: { hash: string },
): Promise<boolean> {
  const stored = await db
    .with('created', (it) =>
      it
        .insertInto('matches')
        .values({ ...match, ...columnsOf(listing) })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id'),
    )
    .insertInto('matchEntries')
    .columns(['matchId', 'seq', 'entry', 'hash'])
    .expression((it) =>
      it
        .selectFrom('created')
        .select([
          'id',
          sql`1`.as('seq'),
          sql`${JSON.stringify(entry)}::text::json`.as('entry'),
          sql`${entry.hash}::text`.as('hash'),
        ]),
    )
    .returning('seq')
    .execute();
  return stored.length > 0;
}

export function findMatch(db: Db, by: 'id' | 'idempotencyKey', value: string): Promise<MatchRow | undefined> {
  return db.selectFrom('matches').selectAll().where(by, '=', value).executeTakeFirst();
}

/** The entries from `first` to `last`, in order. */
export async function readEntries(db: Db, matchId: string, first: number, last?: number): Promise<unknown[]> {
  const query = db.selectFrom('matchEntries').select('entry').where('matchId', '=', matchId).where('seq', '>=', first);
  const rows = await (last === undefined ? query : query.where('seq', '<=', last)).orderBy('seq').execute();
  return rows.map(({ entry }) => entry);
}

export function findEntryByKey(db: Db, matchId: string, { idempotencyKey }: Idempotency) {
  return db
    .selectFrom('matchEntries')
    .select(['seq', 'entry', 'requestHash'])
    .where('matchId', '=', matchId)
    .where('idempotencyKey', '=', idempotencyKey)
    .executeTakeFirst();
}

export function selectMatches(
  db: Db,
  filter: { organisationId: string; externalId?: string; status?: string },
  before: Place | undefined,
  count: number,
) {
  return db
    .selectFrom('matches')
    .select(['id', 'externalId', 'createdAt', 'status', 'summary'])
    .where((it) => it.and(filter))
    .$call(newestFirst(before, count))
    .execute();
}

export async function deleteMatchRows(db: Db, id: string): Promise<void> {
  try {
    await db.deleteFrom('matches').where('id', '=', id).execute();
  } catch (error) {
    if (codeOf(error) !== FOREIGN_KEY_VIOLATION) throw error;
    throw new Problem('in-use', 'The match is part of a campaign. Void it, or delete the whole campaign.');
  }
}

/** Takes matches whose time has come off the other replicas' hands. If this one dies, their time comes again. */
async function claim(
  db: Db,
  column: 'dueAt' | 'deadlineAt',
  now: Expression<Date>,
  count: number,
  seconds: number,
): Promise<string[]> {
  const first = db.selectFrom('matches').select('id').where(column, '<=', now).orderBy(column).limit(count);
  const rows = await db
    .updateTable('matches')
    .set(column, sql<Date>`${now} + make_interval(secs => ${seconds})`)
    // As an array it is run once. Under IN, the planner may run it again for each row, and so pass the limit.
    .where('id', '=', sql<string>`ANY (ARRAY${first.forNoKeyUpdate().skipLocked()})`)
    .returning('id')
    .execute();
  return rows.map(({ id }) => id);
}

export function claimDue(db: Db, count: number, seconds: number): Promise<string[]> {
  return claim(db, 'dueAt', sql`now()`, count, seconds);
}

/** `now` is the replica's, as the times in the log are. */
export function claimOverdue(db: Db, now: Date, count: number, seconds: number): Promise<string[]> {
  return claim(db, 'deadlineAt', sql`${now}::timestamptz`, count, seconds);
}

/** Puts a claimed match at the back of the queue, if it is still due. */
export async function releaseDue(db: Db, id: string): Promise<void> {
  await db
    .updateTable('matches')
    .set({ dueAt: sql`now()` })
    .where('id', '=', id)
    .where('dueAt', 'is not', null)
    .execute();
}
