/** Who may touch a webhook, and how their writes are made safe to retry. */
import { type Caller, requireScope } from '../access/caller.js';
import { assertSameRequest, type Idempotency } from '../requests/idempotency.js';
import { isUuid } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import type { Db } from '../store/database.js';
import type { WebhookRow } from './tables.js';

/** A webhook tells of every match, so it takes a key that could list them. */
export function organisationOf(caller: Caller): string {
  requireScope(caller, 'organise');
  return requireScope(caller, 'read').organisationId;
}

export async function ownWebhook(db: Db, caller: Caller, id: string): Promise<WebhookRow> {
  const own = db.selectFrom('webhooks').selectAll().where('organisationId', '=', organisationOf(caller));
  const row = isUuid(id) && (await own.where('id', '=', id).executeTakeFirst());
  if (!row) throw new Problem('not-found', 'There is no webhook with that id. List the webhooks to see their ids.');
  return row;
}

export async function requireOwnCampaign(db: Db, caller: Caller, id: string): Promise<void> {
  const own = db.selectFrom('campaigns').select('id').where('organisationId', '=', organisationOf(caller));
  if (isUuid(id) && (await own.where('id', '=', id).executeTakeFirst())) return;
  throw new Problem('not-found', 'There is no campaign with that `campaignId`. List the campaigns to see their ids.');
}

/** An organisation's writes to its webhooks take turns. A retry gets the first answer, and changes nothing. */
export function writeOnce<A>(
  db: Db,
  caller: Caller,
  idempotency: Idempotency | undefined,
  write: (trx: Db) => Promise<A>,
): Promise<A> {
  const organisationId = organisationOf(caller);
  return db.transaction().execute(async (trx) => {
    await trx.selectFrom('organisations').select('id').where('id', '=', organisationId).forNoKeyUpdate().execute();
    if (!idempotency) return write(trx);
    const first = await trx
      .selectFrom('webhookRequests')
      .select(['requestHash', 'answer'])
      .where('idempotencyKey', '=', idempotency.idempotencyKey)
      .executeTakeFirst();
    if (first) {
      assertSameRequest(idempotency, first);
      return first.answer as A;
    }
    const answer = await write(trx);
    await trx
      .insertInto('webhookRequests')
      .values({ ...idempotency, organisationId, answer: JSON.stringify(answer) })
      .execute();
    return answer;
  });
}
