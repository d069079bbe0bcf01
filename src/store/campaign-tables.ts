import type { ColumnType, Generated } from 'kysely';

interface Retriable {
  idempotencyKey: string | null;
  requestHash: string | null;
}

export interface CampaignTables {
  campaigns: Retriable & {
    id: string;
    organisationId: string;
    externalId: string | null;
    createdAt: Date;
    diceSecret: string;
    name: string;
    status: string;
    deadlineAt: Date | null;
  };
  campaignEntries: Retriable & { campaignId: string; seq: number; entry: ColumnType<unknown, string, never> };
  campaignParts: { id: string; campaignId: string };
  coaches: { teamId: string; campaignId: string; name: string; nafName: string | null; nafNumber: number | null };
  campaignMatches: { matchId: string; campaignId: string; fixtureId: string };
  campaignOutbox: { matchId: string; seq: number; campaignId: string; fixtureId: string; createdAt: Generated<Date> };
}
