import { type Static, Type } from '@sinclair/typebox';
import { Nullable, noted, Shape, Text, Time, Uuid, Words } from '../shapes/define.js';
import { type RuleShapes, type WebhookEvent, webhookEventOf } from './events.js';

const DAY = 86_400;
export const USUAL_OVERLAP = DAY;
export const ATTEMPTS_KEPT = 50;

export const EVENT_TYPES = [
  'decision-awaited',
  'match-finished',
  'round-paired',
  'standings-changed',
  'player-drafted',
] as const satisfies WebhookEvent['type'][];
export const EventType = Words('WebhookEventType', 'Something that a webhook can be told of.', EVENT_TYPES);
export type EventType = Static<typeof EventType>;

export const WebhookStatus = Words(
  'WebhookStatus',
  'Only an enabled webhook is sent anything. It is `gone` when its receiver has answered 410.',
  ['enabled', 'disabled', 'gone'],
);
export type WebhookStatus = Static<typeof WebhookStatus>;

const url = Text(2000, 'Where to POST: an http or https URL.');
const name = Type.Optional(Text(80, 'What it is for.'));
const eventTypes = Type.Array(EventType, { minItems: 1, maxItems: EVENT_TYPES.length, uniqueItems: true });

export const NewWebhook = Shape('NewWebhook', 'A webhook to make.', {
  url,
  eventTypes: Type.Optional(noted(eventTypes, 'If left out, all that this release has.')),
  campaignId: Type.Optional(Uuid('Keeps it to one campaign and its matches.')),
  name,
});
export type NewWebhook = Static<typeof NewWebhook>;

export const WebhookChange = Shape('WebhookChange', 'What to change in a webhook. What is left out stays as it is.', {
  url: Type.Optional(url),
  eventTypes: Type.Optional(eventTypes),
  name,
  enabled: Type.Optional(
    Type.Boolean({ description: 'While it is false, pending deliveries wait and new events are not queued.' }),
  ),
});
export type WebhookChange = Static<typeof WebhookChange>;

export const Rotation = Shape('WebhookRotation', 'How to replace a secret.', {
  overlapSeconds: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: 7 * DAY,
      description: `For how long earlier secrets still sign, at most. ${USUAL_OVERLAP} if left out; 0 for one that has leaked.`,
    }),
  ),
});
export type Rotation = Static<typeof Rotation>;

export const Webhook = Shape('Webhook', 'A webhook, without its secret.', {
  id: Uuid('Its id.'),
  name: Type.String(),
  url: Type.String(),
  eventTypes: Type.Array(EventType),
  campaignId: Nullable(Uuid('The one campaign that it hears of.')),
  status: WebhookStatus,
  heldUntil: noted(Nullable(Time('A time.')), 'Nothing is sent before this, as the receiver asked with Retry-After.'),
  overlapEndsAt: noted(Nullable(Time('A time.')), 'When the last earlier secret stops signing. Null if none signs.'),
  createdAt: Time('When it was made.'),
});
export type Webhook = Static<typeof Webhook>;

export const WebhookWithSecret = Shape('WebhookWithSecret', 'A webhook and its new secret.', {
  ...Webhook.properties,
  secret: Type.String({ description: '`whsec_` and the key in base64. It is not shown again, so keep it.' }),
});
export type WebhookWithSecret = Static<typeof WebhookWithSecret>;

export const DeliveryStatus = Words(
  'WebhookDeliveryStatus',
  'A delivery is `pending` until a 2xx makes it `delivered`, or it is given up as `failed`.',
  ['pending', 'delivered', 'failed'],
);
export type DeliveryStatus = Static<typeof DeliveryStatus>;

export const Attempt = Shape('WebhookAttempt', 'One try at a delivery.', {
  at: Time('When it began.'),
  durationMs: Type.Integer(),
  responseStatus: noted(Nullable(Type.Integer()), 'Null if no answer came.'),
  responseText: noted(Nullable(Type.String()), "The start of the answer's body. Null if no answer came."),
  error: noted(Nullable(Type.String()), 'Why it failed. Null if it succeeded.'),
});
export type Attempt = Static<typeof Attempt>;

export const deliveryOf = (rules: RuleShapes) =>
  Shape('WebhookDelivery', 'One event on its way to one webhook.', {
    id: Uuid('Its `webhook-id` header, the same on every attempt.'),
    webhookId: Uuid("The webhook's id."),
    createdAt: Time('When the event happened.'),
    event: webhookEventOf(rules),
    body: Type.String({
      description: 'The exact text that is signed and sent: JSON with `type`, `timestamp` and `data`.',
    }),
    status: DeliveryStatus,
    nextAttemptAt: noted(Nullable(Time('A time.')), 'The earliest that it will be tried. Null unless it is pending.'),
    attempts: Type.Array(Attempt, { description: `The last ${ATTEMPTS_KEPT}, oldest first.` }),
  });
export type Delivery = Static<ReturnType<typeof deliveryOf>>;

export const Redeliveries = Shape('WebhookRedeliveries', 'What a redelivery has queued.', {
  count: Type.Integer({ description: 'How many deliveries are due again.' }),
});
export type Redeliveries = Static<typeof Redeliveries>;
