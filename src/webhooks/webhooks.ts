import { randomUUID } from 'node:crypto';
import type { Updateable } from 'kysely';
import type { Caller } from '../access/caller.js';
import type { Idempotency } from '../requests/idempotency.js';
import { type Page, type PageQuery, pageOfRows } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { type Db, newestFirst, type Tables } from '../store/database.js';
import { checkedUrl, type Network } from './guard.js';
import { organisationOf, ownWebhook, requireOwnCampaign, writeOnce } from './owner.js';
import { newSecret, rotated } from './secrets.js';
import {
  EVENT_TYPES,
  type NewWebhook,
  type Rotation,
  USUAL_OVERLAP,
  type Webhook,
  type WebhookChange,
  type WebhookWithSecret,
} from './shapes.js';
import type { WebhookRow } from './tables.js';

export const MOST_WEBHOOKS = 25;
const MOST_OLD_SECRETS = 4;

interface Context {
  readonly db: Db;
  readonly settings: { readonly webhookNetworks: readonly Network[] };
}

function show(row: WebhookRow): Webhook {
  const { id, name, url, eventTypes, campaignId, status } = row;
  const now = Date.now();
  const ifAhead = (time: number): string | null => (time > now ? new Date(time).toISOString() : null);
  return {
    id,
    name,
    url,
    eventTypes,
    campaignId,
    status,
    heldUntil: ifAhead(row.heldUntil?.getTime() ?? 0),
    overlapEndsAt: ifAhead(Math.max(...row.oldSecrets.map(({ until }) => until))),
    createdAt: row.createdAt.toISOString(),
  };
}

function update(trx: Db, id: string, columns: Updateable<Tables['webhooks']>): Promise<WebhookRow> {
  return trx.updateTable('webhooks').set(columns).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
}

export function createWebhook(
  { db, settings }: Context,
  caller: Caller,
  { url, eventTypes = [...EVENT_TYPES], campaignId, name = 'Unnamed' }: NewWebhook,
  idempotency?: Idempotency,
): Promise<WebhookWithSecret> {
  const organisationId = organisationOf(caller);
  return writeOnce(db, caller, idempotency, async (trx) => {
    const values = { url: checkedUrl(url, settings.webhookNetworks), eventTypes, campaignId, name };
    if (campaignId) await requireOwnCampaign(trx, caller, campaignId);
    const others = await trx.selectFrom('webhooks').select('id').where('organisationId', '=', organisationId).execute();
    if (others.length >= MOST_WEBHOOKS)
      throw new Problem('limit-reached', `An organisation may have ${MOST_WEBHOOKS} webhooks. Delete one first.`);
    const row = await trx
      .insertInto('webhooks')
      .values({ id: randomUUID(), organisationId, secret: newSecret(), ...values })
      .returningAll()
      .executeTakeFirstOrThrow();
    return { ...show(row), secret: row.secret };
  });
}

export function listWebhooks(db: Db, caller: Caller, query: PageQuery): Promise<Page<Webhook>> {
  const own = db.selectFrom('webhooks').selectAll().where('organisationId', '=', organisationOf(caller));
  return pageOfRows(query, (before, count) => own.$call(newestFirst(before, count)).execute(), show);
}

export async function readWebhook(db: Db, caller: Caller, id: string): Promise<Webhook> {
  return show(await ownWebhook(db, caller, id));
}

export function changeWebhook(
  { db, settings }: Context,
  caller: Caller,
  id: string,
  { url, eventTypes, name, enabled }: WebhookChange,
  idempotency?: Idempotency,
): Promise<Webhook> {
  return writeOnce(db, caller, idempotency, async (trx) => {
    const row = await ownWebhook(trx, caller, id);
    const newUrl = url === undefined ? row.url : checkedUrl(url, settings.webhookNetworks);
    const status = enabled === undefined ? undefined : enabled ? 'enabled' : 'disabled';
    const heldUntil = enabled || newUrl !== row.url ? null : undefined;
    return show(await update(trx, id, { url: newUrl, eventTypes, name, status, heldUntil }));
  });
}

export function rotateSecret(
  db: Db,
  caller: Caller,
  id: string,
  { overlapSeconds = USUAL_OVERLAP }: Rotation,
  idempotency?: Idempotency,
): Promise<WebhookWithSecret> {
  return writeOnce(db, caller, idempotency, async (trx) => {
    const { secret, oldSecrets } = rotated(await ownWebhook(trx, caller, id), overlapSeconds, Date.now());
    if (oldSecrets.length > MOST_OLD_SECRETS) {
      throw new Problem(
        'limit-reached',
        `${MOST_OLD_SECRETS} earlier secrets still sign. Wait until one stops, or end them all with \`overlapSeconds\` 0.`,
      );
    }
    return { ...show(await update(trx, id, { secret, oldSecrets: JSON.stringify(oldSecrets) })), secret };
  });
}

export function deleteWebhook(db: Db, caller: Caller, id: string): Promise<void> {
  return writeOnce(db, caller, undefined, async (trx) => {
    await ownWebhook(trx, caller, id);
    await trx.deleteFrom('webhooks').where('id', '=', id).execute();
  });
}
