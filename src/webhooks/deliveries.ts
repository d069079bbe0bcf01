/** A webhook's deliveries, as its owner reads and repeats them. */
import { sql } from 'kysely';
import type { Caller } from '../access/caller.js';
import type { Idempotency } from '../requests/idempotency.js';
import { isUuid, type Page, type PageQuery, pageOfRows } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { type Db, newestFirst } from '../store/database.js';
import { bodyOf, type WebhookEvent } from './events.js';
import { ownWebhook, writeOnce } from './owner.js';
import type { Delivery, DeliveryStatus, EventType, Redeliveries } from './shapes.js';
import type { DeliveryRow } from './tables.js';

interface Address {
  readonly id: string;
  readonly deliveryId: string;
}

function show(row: DeliveryRow): Delivery {
  const { id, webhookId, type, data, status, attempts } = row;
  return {
    id,
    webhookId,
    createdAt: row.createdAt.toISOString(),
    event: { type, ...data } as WebhookEvent,
    body: bodyOf(row),
    status,
    nextAttemptAt: row.dueAt?.toISOString() ?? null,
    attempts,
  };
}

function found(row: DeliveryRow | undefined | false): Delivery {
  if (row) return show(row);
  throw new Problem(
    'not-found',
    'The webhook has no delivery with that id. List its deliveries to see those that are kept.',
  );
}

const deliveriesOf = (db: Db, webhookId: string) =>
  db.selectFrom('webhookDeliveries').selectAll().where('webhookId', '=', webhookId);

export async function listDeliveries(
  db: Db,
  caller: Caller,
  id: string,
  query: PageQuery & { status?: DeliveryStatus; type?: EventType },
): Promise<Page<Delivery>> {
  await ownWebhook(db, caller, id);
  const wanted = deliveriesOf(db, id).where((it) => it.and({ status: query.status, type: query.type }));
  return pageOfRows(query, (before, count) => wanted.$call(newestFirst(before, count)).execute(), show);
}

export async function readDelivery(db: Db, caller: Caller, { id, deliveryId }: Address): Promise<Delivery> {
  await ownWebhook(db, caller, id);
  return found(isUuid(deliveryId) && (await deliveriesOf(db, id).where('id', '=', deliveryId).executeTakeFirst()));
}

/** The owner's word outweighs an earlier Retry-After. */
async function readyToSend(trx: Db, caller: Caller, id: string): Promise<void> {
  const { status } = await ownWebhook(trx, caller, id);
  if (status !== 'enabled')
    throw new Problem('illegal-webhook', `The webhook is ${status}. Send it \`"enabled": true\` first.`);
  await trx.updateTable('webhooks').set({ heldUntil: null }).where('id', '=', id).execute();
}

const requeue = (trx: Db, webhookId: string) =>
  trx
    .updateTable('webhookDeliveries')
    // Due since their events, so that the oldest go first.
    .set({ status: 'pending', dueAt: sql`created_at`, claim: null, failures: 0, touchedAt: sql`now()` })
    .where('webhookId', '=', webhookId);

export function redeliver(
  db: Db,
  caller: Caller,
  { id, deliveryId }: Address,
  idempotency?: Idempotency,
): Promise<Delivery> {
  return writeOnce(db, caller, idempotency, async (trx) => {
    await readyToSend(trx, caller, id);
    return found(
      isUuid(deliveryId) && (await requeue(trx, id).where('id', '=', deliveryId).returningAll().executeTakeFirst()),
    );
  });
}

export function redeliverMissed(db: Db, caller: Caller, id: string, idempotency?: Idempotency): Promise<Redeliveries> {
  return writeOnce(db, caller, idempotency, async (trx) => {
    await readyToSend(trx, caller, id);
    const missed = requeue(trx, id).where('status', '<>', 'delivered').where('claim', 'is', null);
    return { count: Number((await missed.executeTakeFirstOrThrow()).numUpdatedRows) };
  });
}
