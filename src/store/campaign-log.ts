/** The tables of campaigns and their entries. What an entry means is no business of this file's. */
import { type Insertable, type Selectable, sql } from 'kysely';
import type { Idempotency } from '../requests/idempotency.js';
import type { Db, Tables } from './database.js';

export type CampaignRow = Selectable<Tables['campaigns']>;
export type OutboxRow = Selectable<Tables['campaignOutbox']>;
export type CampaignListing = Pick<CampaignRow, 'name' | 'status' | 'deadlineAt'>;

/** Returns false if its idempotency key is taken. */
export async function insertCampaign(trx: Db, row: Insertable<Tables['campaigns']>): Promise<boolean> {
  const made = trx
    .insertInto('campaigns')
    .values(row)
    .onConflict((it) => it.doNothing());
  return (await made.returning('id').execute()).length > 0;
}

/**
 * Takes the campaign's row first, so that its writers commit one by one and its feed never skips an entry. Returns false,
 * and the caller must roll back, if the log does not end with the entry `follows`, or if the idempotency key is taken.
 */
export async function appendCampaignEntry(
  trx: Db,
  follows: { id: string; seq: number; hash: string },
  entry: object,
  listing: CampaignListing,
  idempotency?: Idempotency,
): Promise<boolean> {
  const { id: campaignId, seq, hash } = follows;
  const held = await trx.updateTable('campaigns').set(listing).where('id', '=', campaignId).returning('id').execute();
  const [previous] = seq > 0 ? await readCampaignEntries(trx, campaignId, seq, seq) : [{ hash }];
  if (held.length === 0 || (previous as { hash?: string } | undefined)?.hash !== hash) return false;
  const added = await trx
    .insertInto('campaignEntries')
    .values({ campaignId, seq: seq + 1, entry: sql`${JSON.stringify(entry)}::text::json`, ...idempotency })
    .onConflict((it) => it.doNothing())
    .returning('seq')
    .execute();
  return added.length > 0;
}

export async function readCampaignEntries(db: Db, id: string, first: number, last?: number): Promise<unknown[]> {
  const query = db.selectFrom('campaignEntries').select('entry').where('campaignId', '=', id).where('seq', '>=', first);
  const rows = await (last === undefined ? query : query.where('seq', '<=', last)).orderBy('seq').execute();
  return rows.map(({ entry }) => entry);
}

export function findCampaign(db: Db, by: 'id' | 'idempotencyKey', value: string): Promise<CampaignRow | undefined> {
  return db.selectFrom('campaigns').selectAll().where(by, '=', value).executeTakeFirst();
}

export function findCampaignEntryByKey(db: Db, id: string, { idempotencyKey }: Idempotency) {
  return db
    .selectFrom('campaignEntries')
    .select(['seq', 'entry', 'requestHash'])
    .where('campaignId', '=', id)
    .where('idempotencyKey', '=', idempotencyKey)
    .executeTakeFirst();
}

export async function campaignOfPart(db: Db, id: string): Promise<string | undefined> {
  return (await db.selectFrom('campaignParts').select('campaignId').where('id', '=', id).executeTakeFirst())
    ?.campaignId;
}

export function readOutbox(db: Db, id: string): Promise<OutboxRow[]> {
  return db.selectFrom('campaignOutbox').selectAll().where('campaignId', '=', id).orderBy('createdAt').execute();
}

/** Returns false if somebody else has taken it. */
export async function takeFromOutbox(db: Db, { matchId, seq }: OutboxRow): Promise<boolean> {
  const taken = db.deleteFrom('campaignOutbox').where('matchId', '=', matchId).where('seq', '=', seq);
  return (await taken.returning('seq').execute()).length > 0;
}

/** The campaigns that have a result to take in, or a deadline that has passed. */
export async function campaignsBehind(db: Db, now: Date): Promise<string[]> {
  const rows = await db
    .selectFrom('campaignOutbox')
    .select('campaignId as id')
    .union(db.selectFrom('campaigns').select('id').where('deadlineAt', '<=', now))
    .execute();
  return rows.map(({ id }) => id);
}

/** Returns the ids of the matches that went with it. */
export function deleteCampaignRows(db: Db, id: string): Promise<string[]> {
  return db.transaction().execute(async (trx) => {
    await trx.selectFrom('campaigns').select('id').where('id', '=', id).forUpdate().execute();
    // Matches are locked before their links and by id, as a batch of entries locks them.
    const links = trx.selectFrom('campaignMatches').select('matchId').where('campaignId', '=', id);
    const matches = await trx
      .selectFrom('matches')
      .select('id')
      .where('id', 'in', links)
      .orderBy('id')
      .forUpdate()
      .execute();
    const ids = matches.map((match) => match.id);
    await trx.deleteFrom('campaigns').where('id', '=', id).execute();
    if (ids.length > 0) await trx.deleteFrom('matches').where('id', '=', sql<string>`ANY(${ids}::uuid[])`).execute();
    return ids;
  });
}
