/** The deliveries table as a queue that replicas share. No transaction is open while a receiver is called. */
import { sql } from 'kysely';
import type { Db } from '../store/database.js';
import type { Verdict } from './retries.js';
import type { Secrets } from './secrets.js';
import { ATTEMPTS_KEPT, type Attempt } from './shapes.js';
import type { DeliveryRow } from './tables.js';

const CLAIM_SECONDS = 60;
const AT_ONCE_PER_WEBHOOK = 4;
const DELIVERY_DAYS = 30;
const REQUEST_DAYS = 2;
const PRUNED_AT_ONCE = 1000;

export type Claimed = Secrets &
  Pick<DeliveryRow, 'id' | 'webhookId' | 'type' | 'data' | 'createdAt' | 'failures'> & { claim: string; url: string };

const after = (seconds: number | null) => sql<Date>`now() + make_interval(secs => ${seconds})`;

/**
 * Takes due deliveries off the other replicas' hands. If this one dies, they fall due again. Each webhook has its own
 * few places, of which `busy` counts the taken, so a slow receiver's backlog never stands before another's.
 */
export async function claimDeliveries(db: Db, busy: Record<string, number>, most: number): Promise<Claimed[]> {
  const { rows } = await sql<Claimed>`
    WITH due AS MATERIALIZED (
      SELECT next.id, hook.url, hook.secret, hook.old_secrets
      FROM webhooks hook CROSS JOIN LATERAL (
        SELECT id, due_at FROM webhook_deliveries WHERE webhook_id = hook.id AND due_at <= now() ORDER BY due_at
        LIMIT ${AT_ONCE_PER_WEBHOOK}::int - coalesce((${JSON.stringify(busy)}::text::jsonb ->> hook.id::text)::int, 0)
        FOR UPDATE SKIP LOCKED
      ) next
      WHERE hook.status = 'enabled' AND coalesce(hook.held_until <= now(), true)
      ORDER BY next.due_at LIMIT ${most}
    )
    UPDATE webhook_deliveries delivery SET due_at = ${after(CLAIM_SECONDS)}, claim = gen_random_uuid()
    FROM due WHERE delivery.id = due.id
    RETURNING due.*, webhook_id, type, data, created_at, failures, claim`.execute(db);
  return rows.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
}

export function recordAttempt(db: Db, claimed: Claimed, attempt: Attempt, verdict: Verdict): Promise<void> {
  const { id, claim, webhookId, url, failures } = claimed;
  const { status, retryIn, holdFor, gone } = verdict;
  return db.transaction().execute(async (trx) => {
    // An answer from a URL that the webhook has since left says nothing of the new one.
    const webhook = trx.updateTable('webhooks').where('id', '=', webhookId).where('url', '=', url);
    if (gone) await webhook.set({ status: 'gone' }).execute();
    if (holdFor > 0) await webhook.set({ heldUntil: sql`greatest(held_until, ${after(holdFor)})` }).execute();

    const kept = sql`CASE WHEN jsonb_array_length(attempts) < ${ATTEMPTS_KEPT} THEN attempts ELSE attempts - 0 END`;
    const noted = trx
      .updateTable('webhookDeliveries')
      .set({ attempts: sql`${kept} || ${JSON.stringify([attempt])}::text::jsonb`, touchedAt: sql`now()` })
      .where('id', '=', id);
    const settled = await noted
      .set({ status, dueAt: after(retryIn), claim: null, failures: failures + Number(status !== 'delivered') })
      .where('claim', '=', claim)
      .returning('id')
      .executeTakeFirst();
    // It was redelivered meanwhile, or the claim ran out. The attempt is listed, and the later one decides.
    if (!settled) await noted.execute();
  });
}

/** Hands a delivery back untried. */
export async function releaseDelivery(db: Db, { id, claim }: Claimed): Promise<void> {
  await db
    .updateTable('webhookDeliveries')
    .set({ dueAt: sql`now()`, claim: null })
    .where('id', '=', id)
    .where('claim', '=', claim)
    .execute();
}

/** Deletes a batch of what is old, but nothing that is still to be sent. Returns whether there may be more. */
export async function prune(db: Db): Promise<boolean> {
  await sql`DELETE FROM webhook_requests WHERE created_at < now() - make_interval(days => ${REQUEST_DAYS})`.execute(db);
  const { rows } = await sql`
    DELETE FROM webhook_deliveries WHERE id = ANY (ARRAY(
      SELECT delivery.id FROM webhook_deliveries delivery JOIN webhooks hook ON hook.id = webhook_id
      WHERE touched_at < now() - make_interval(days => ${DELIVERY_DAYS})
        AND (delivery.status <> 'pending' OR hook.status <> 'enabled')
      LIMIT ${PRUNED_AT_ONCE} FOR UPDATE OF delivery SKIP LOCKED
    )) RETURNING id`.execute(db);
  return rows.length === PRUNED_AT_ONCE;
}
