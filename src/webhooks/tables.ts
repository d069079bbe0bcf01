import type { ColumnType, Generated, Selectable } from 'kysely';
import type { Tables } from '../store/database.js';
import type { OldSecret } from './secrets.js';
import type { Attempt, DeliveryStatus, EventType, WebhookStatus } from './shapes.js';

declare module '../store/database.js' {
  interface Tables {
    webhooks: {
      id: string;
      organisationId: string;
      campaignId: string | null;
      url: string;
      name: string;
      eventTypes: EventType[];
      status: Generated<WebhookStatus>;
      heldUntil: Date | null;
      secret: string;
      oldSecrets: ColumnType<OldSecret[], never, string>;
      createdAt: Generated<Date>;
    };
    webhookRequests: {
      idempotencyKey: string;
      requestHash: string;
      organisationId: string;
      answer: ColumnType<unknown, string, never>;
      createdAt: Generated<Date>;
    };
    webhookDeliveries: {
      id: string;
      webhookId: string;
      type: EventType;
      data: object;
      createdAt: Date;
      status: DeliveryStatus;
      dueAt: Date | null;
      claim: string | null;
      failures: number;
      attempts: Attempt[];
      touchedAt: Date;
    };
  }
}

export type WebhookRow = Selectable<Tables['webhooks']>;
export type DeliveryRow = Selectable<Tables['webhookDeliveries']>;
