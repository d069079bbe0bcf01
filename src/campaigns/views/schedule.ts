/** A campaign, its stages, their rounds and their fixtures. */
import { type Static, Type } from '@sinclair/typebox';
import { SeatTokens } from '../../matches/create.js';
import { MatchSummary } from '../../matches/listing.js';
import { ChosenOptions } from '../../rules/state/options.js';
import { Nullable, noted, Shape, Time, Uuid, Words } from '../../shapes/define.js';
import type { Campaign } from '../log/campaign.js';
import { DiceLink } from '../log/entry.js';
import {
  type Fixture,
  fixturesOf,
  isFriendly,
  isLive,
  type Round,
  type Season,
  type Stage,
  teamOf,
} from '../season/season.js';
import { progressOf } from '../season/stages.js';
import { FixtureResult } from '../shapes/results.js';
import { FixtureId, NewStage, RoundId, Settings, StageId, TeamId, Tier } from '../shapes/settings.js';

const campaignId = Uuid("The campaign's id.");
const externalId = Nullable(Type.String());

export const FixtureStatus = Words('FixtureStatus', 'A challenge waits for the other coach to start it.', [
  'challenged',
  'scheduled',
  'in-progress',
  'finished',
]);

export const FixtureView = Shape('Fixture', 'A meeting of two teams, or a bye.', {
  id: FixtureId,
  campaignId,
  externalId,
  status: FixtureStatus,
  friendly: Type.Boolean(),
  stageId: Nullable(StageId),
  roundId: Nullable(RoundId),
  round: noted(Nullable(Type.Integer()), "The round's number."),
  table: Nullable(Type.Integer()),
  home: TeamId,
  away: noted(Nullable(TeamId), 'Null for a bye.'),
  homeName: Type.String(),
  awayName: Nullable(Type.String()),
  challenger: noted(Nullable(TeamId), 'The team whose coach asked for it.'),
  matchId: Nullable(Uuid("Its match's id.")),
  match: Type.Optional(noted(MatchSummary, 'How its match stands. Given when a round or a fixture is read.')),
  tokens: Type.Optional(noted(SeatTokens, 'Given by the call that pairs a round and makes its matches.')),
  result: Nullable(FixtureResult),
  corrected: Type.Boolean({ description: 'Whether its result took the place of another.' }),
});
export type FixtureView = Static<typeof FixtureView>;

export const RoundView = Shape('Round', 'A round, with all its fixtures.', {
  id: RoundId,
  campaignId,
  stageId: StageId,
  externalId,
  number: Type.Integer(),
  tier: Nullable(Tier),
  status: Words('RoundStatus', 'Whether every fixture has its result.', ['in-progress', 'finished']),
  options: noted(ChosenOptions, "Where its matches differ from the ruleset's defaults."),
  fixtures: Type.Array(FixtureView),
});
export type RoundView = Static<typeof RoundView>;

export const StageView = Shape('Stage', 'One competition within a campaign.', {
  id: StageId,
  campaignId,
  ...NewStage.properties,
  externalId,
  status: Words('StageStatus', 'A ladder, or a Swiss stage with no last round, finishes with its campaign.', [
    'pending',
    'in-progress',
    'finished',
  ]),
  seeds: noted(
    Nullable(Type.Array(TeamId)),
    'Its teams, best first, once they are fixed. Null while it is open to all.',
  ),
  roundIds: Type.Array(RoundId, { description: 'The rounds that have been paired, in order.' }),
  winner: noted(Nullable(TeamId), 'Once it is finished.'),
});
export type StageView = Static<typeof StageView>;

export const CampaignStatus = Words('CampaignStatus', 'Whether a campaign has been closed.', [
  'in-progress',
  'finished',
]);
export type CampaignStatus = Static<typeof CampaignStatus>;

export const CampaignSummary = Shape('CampaignSummary', 'A campaign in a list.', {
  id: campaignId,
  externalId,
  createdAt: Time('When it was made.'),
  status: CampaignStatus,
  name: Type.String(),
});
export type CampaignSummary = Static<typeof CampaignSummary>;

export const CampaignView = Shape('Campaign', 'A league or a tournament.', {
  ...CampaignSummary.properties,
  ...Settings.properties,
  seq: Type.Integer({ description: 'The last entry of its log.' }),
  hash: Type.String({ description: "That entry's hash. Keep it, and you can show later if the log was rewritten." }),
  dice: DiceLink,
  stages: Type.Array(StageView),
});
export type CampaignView = Static<typeof CampaignView>;

function statusOf(fixture: Fixture): FixtureView['status'] {
  if (fixture.result) return 'finished';
  return isLive(fixture) ? 'in-progress' : fixture.challenger ? 'challenged' : 'scheduled';
}

export function roundNumberOf({ stages }: Season, { stageId, roundId }: Fixture): number | null {
  return stages.get(stageId ?? '')?.rounds.find(({ id }) => id === roundId)?.number ?? null;
}

export function viewOfFixture({ id: campaignId, season }: Campaign, fixture: Fixture): FixtureView {
  const { fixed: _, ...known } = fixture;
  return {
    ...known,
    campaignId,
    status: statusOf(fixture),
    friendly: isFriendly(fixture),
    round: roundNumberOf(season, fixture),
    homeName: teamOf(season, fixture.home).name,
    awayName: fixture.away && teamOf(season, fixture.away).name,
  };
}

export function viewOfRound(campaign: Campaign, { tables: _, ...round }: Round): RoundView {
  const fixtures = fixturesOf(campaign.season, { roundId: round.id }).map((each) => viewOfFixture(campaign, each));
  const status = fixtures.every(({ result }) => result) ? 'finished' : 'in-progress';
  return { ...round, campaignId: campaign.id, status, fixtures };
}

export function viewOfStage({ id: campaignId, season }: Campaign, stage: Stage): StageView {
  const { id, terms, teams, rounds } = stage;
  const [seeds, roundIds] = [teams && [...teams], rounds.map((round) => round.id)];
  return {
    id,
    campaignId,
    ...terms,
    externalId: terms.externalId ?? null,
    ...progressOf(season, stage),
    seeds,
    roundIds,
  };
}

export function viewOfCampaign(campaign: Campaign): CampaignView {
  const { id, externalId, createdAt, seq, hash, dice, season } = campaign;
  const status = season.finished ? 'finished' : 'in-progress';
  const stages = [...season.stages.values()].map((stage) => viewOfStage(campaign, stage));
  return { id, externalId, createdAt: createdAt.toISOString(), status, ...season.settings, seq, hash, dice, stages };
}
