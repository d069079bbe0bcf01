import { Type } from '@sinclair/typebox';
import { PageOf, pageQuery } from '../../requests/page.js';
import { Result } from '../../rules/state/state.js';
import { Side } from '../../rules/state/words.js';
import { listDeliveries, readDelivery, redeliver, redeliverMissed } from '../../webhooks/deliveries.js';
import {
  DeliveryStatus,
  deliveryOf,
  EventType,
  NewWebhook,
  Redeliveries,
  Rotation,
  Webhook,
  WebhookChange,
  WebhookWithSecret,
} from '../../webhooks/shapes.js';
import {
  changeWebhook,
  createWebhook,
  deleteWebhook,
  listWebhooks,
  readWebhook,
  rotateSecret,
} from '../../webhooks/webhooks.js';
import { type Operation, operation } from '../operation.js';

const Delivery = deliveryOf({ Side, Result });
const WEBHOOK = { id: Type.String({ description: "The webhook's id.", 'x-id': true }) };
const DELIVERY = { ...WEBHOOK, deliveryId: Type.String({ description: "The delivery's id.", 'x-id': true }) };
const ALSO_READ = 'The key needs the `read` scope too.';

export const WEBHOOKS: readonly Operation[] = [
  operation({
    name: 'createWebhook',
    route: 'POST /v1/webhooks',
    summary: 'Make a webhook',
    description: `Events are POSTed to it as JSON with \`type\`, \`timestamp\` and \`data\`, signed as Standard Webhooks lays out. \`WebhookEvent\` has the fields of each type. A private address, as in the example, needs the operator's leave. ${ALSO_READ}`,
    access: 'organise',
    effect: 'creates',
    body: NewWebhook,
    // On loopback, so that whoever tries the example sends nothing to a stranger.
    example: { url: 'http://127.0.0.1:4000/hooks', eventTypes: ['match-finished', 'round-paired'] },
    response: WebhookWithSecret,
    problems: ['illegal-webhook', 'limit-reached', 'not-found'],
    run: ({ service, caller, body, idempotency }) => createWebhook(service, caller, body, idempotency),
  }),
  operation({
    name: 'webhooks',
    route: 'GET /v1/webhooks',
    summary: "List the organisation's webhooks, without their secrets",
    description: ALSO_READ,
    access: 'organise',
    query: pageQuery(),
    response: PageOf(Webhook),
    run: ({ service, caller, query }) => listWebhooks(service.db, caller, query),
  }),
  operation({
    name: 'webhook',
    route: 'GET /v1/webhooks/{id}',
    summary: 'Read a webhook',
    description: ALSO_READ,
    access: 'organise',
    params: WEBHOOK,
    response: Webhook,
    run: ({ service, caller, params }) => readWebhook(service.db, caller, params.id),
  }),
  operation({
    name: 'changeWebhook',
    route: 'POST /v1/webhooks/{id}',
    summary: 'Change, enable or disable a webhook',
    description: `Pending deliveries go to the new URL. ${ALSO_READ}`,
    access: 'organise',
    effect: 'writes',
    params: WEBHOOK,
    body: WebhookChange,
    example: { enabled: true },
    response: Webhook,
    problems: ['illegal-webhook'],
    run: ({ service, caller, params, body, idempotency }) =>
      changeWebhook(service, caller, params.id, body, idempotency),
  }),
  operation({
    name: 'deleteWebhook',
    route: 'DELETE /v1/webhooks/{id}',
    summary: 'Delete a webhook and its deliveries',
    description: ALSO_READ,
    access: 'organise',
    params: WEBHOOK,
    run: ({ service, caller, params }) => deleteWebhook(service.db, caller, params.id),
  }),
  operation({
    name: 'rotateWebhookSecret',
    route: 'POST /v1/webhooks/{id}/secret',
    summary: "Replace a webhook's secret",
    description: `Until the overlap ends, each delivery has a signature by the old secret as well. ${ALSO_READ}`,
    access: 'organise',
    effect: 'writes',
    params: WEBHOOK,
    body: Rotation,
    example: { overlapSeconds: 3600 },
    response: WebhookWithSecret,
    problems: ['limit-reached'],
    graphql: { spread: true },
    run: ({ service, caller, params, body, idempotency }) =>
      rotateSecret(service.db, caller, params.id, body, idempotency),
  }),
  operation({
    name: 'webhookDeliveries',
    route: 'GET /v1/webhooks/{id}/deliveries',
    summary: "List a webhook's deliveries with their attempts, newest first",
    description: ALSO_READ,
    access: 'organise',
    params: WEBHOOK,
    query: { status: Type.Optional(DeliveryStatus), type: Type.Optional(EventType), ...pageQuery() },
    response: PageOf(Delivery),
    graphql: { idAs: 'webhookId' },
    run: ({ service, caller, params, query }) => listDeliveries(service.db, caller, params.id, query),
  }),
  operation({
    name: 'webhookDelivery',
    route: 'GET /v1/webhooks/{id}/deliveries/{deliveryId}',
    summary: 'Read a delivery',
    description: ALSO_READ,
    access: 'organise',
    params: DELIVERY,
    response: Delivery,
    graphql: { idAs: 'webhookId' },
    run: ({ service, caller, params }) => readDelivery(service.db, caller, params),
  }),
  operation({
    name: 'redeliver',
    route: 'POST /v1/webhooks/{id}/deliveries/{deliveryId}/redeliver',
    summary: 'Send a delivery again',
    description: `It keeps its \`webhook-id\` and its body, and gets a new series of retries. ${ALSO_READ}`,
    access: 'organise',
    effect: 'writes',
    params: DELIVERY,
    response: Delivery,
    problems: ['illegal-webhook'],
    graphql: { idAs: 'webhookId' },
    run: ({ service, caller, params, idempotency }) => redeliver(service.db, caller, params, idempotency),
  }),
  operation({
    name: 'redeliverMissed',
    route: 'POST /v1/webhooks/{id}/redeliver',
    summary: 'Send at once every delivery that has failed or is waiting for a retry',
    description: ALSO_READ,
    access: 'organise',
    effect: 'writes',
    params: WEBHOOK,
    response: Redeliveries,
    problems: ['illegal-webhook'],
    graphql: { idAs: 'webhookId' },
    run: ({ service, caller, params, idempotency }) => redeliverMissed(service.db, caller, params.id, idempotency),
  }),
];
