import { sql } from 'kysely';
import type { Db } from './database.js';

/** A match's own events are announced by a trigger on its row. */
export type CampaignNews = 'round-paired' | 'standings-changed' | 'player-drafted';

/** Queues a delivery for each webhook that wants it. Pass the transaction of the cause: both are stored, or neither. */
export async function announce<D extends { campaignId: string }>(
  trx: Db,
  organisationId: string,
  type: CampaignNews,
  data: D,
): Promise<void> {
  await sql`SELECT announce(${organisationId}::uuid, ${type}::text, ${JSON.stringify(data)}::text::json)`.execute(trx);
}
