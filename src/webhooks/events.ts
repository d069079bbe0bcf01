/** What a webhook can be told. A match's events are made in migrations/0004-webhooks.sql, a campaign's by `announce`. */
import { type Static, type TSchema, Type } from '@sinclair/typebox';
import { Nullable, noted, Tagged, Uuid, variantOf } from '../shapes/define.js';

const event = variantOf('WebhookEvent');

const ofMatch = {
  matchId: Uuid("The match's id."),
  externalId: noted(Nullable(Type.String()), "The match's `externalId`."),
  campaignId: Type.Optional(Uuid("The match's campaign. Left out if it is in none.")),
  seq: Type.Integer({
    description: 'The entry that caused it: of the match if there is a `matchId`, else of the campaign.',
  }),
};
const ofCampaign = { campaignId: Uuid("The campaign's id."), seq: ofMatch.seq };

/** The shapes that belong to the rules. Webhooks pass them on and know no rule, so the API hands them in. */
export type RuleShapes = Record<'Side' | 'Result', TSchema>;

export const webhookEventOf = ({ Side, Result }: RuleShapes) =>
  Tagged('WebhookEvent', "A delivery's `type`, together with the fields of its `data`.", [
    event(
      'decision-awaited',
      'A match has begun to wait for a side that no bot plays. Its next decisions in a row send no more.',
      {
        ...ofMatch,
        side: Side,
      },
    ),
    event('match-finished', 'A match has its result, or a ruling has given it another.', {
      ...ofMatch,
      result: Result,
    }),
    event('round-paired', 'A round of a campaign has its pairings, or has been redrawn.', {
      ...ofCampaign,
      stageId: Uuid("Its stage's id."),
      roundId: Uuid("The round's id."),
      number: Type.Integer({ description: "The round's number." }),
    }),
    event('standings-changed', "A campaign's standings have changed.", ofCampaign),
    event('player-drafted', 'The Draft has taken a player from a team.', {
      ...ofCampaign,
      teamId: Uuid("His team's id."),
      number: Type.Integer({ description: 'His number.' }),
      name: Nullable(Type.String()),
    }),
  ]);
export type WebhookEvent = Static<ReturnType<typeof webhookEventOf>>;

/** The same text on every attempt. */
export function bodyOf({ type, createdAt, data }: { type: string; createdAt: Date; data: object }): string {
  return JSON.stringify({ type, timestamp: createdAt.toISOString(), data });
}
