/** Requests about stages, rounds and fixtures. */
import { firstTokens } from '../matches/create.js';
import { summariesOf } from '../matches/listing.js';
import { type Page, type PageQuery, pageOfList } from '../requests/page.js';
import { campaignOf, ORGANISE, open, openPart, type Right, type Visit, write } from './context.js';
import type { Written } from './log/campaign-book.js';
import { withPlays } from './organise.js';
import { fixtureOf, roundOf, sideOf, stageOf } from './season/season.js';
import type { Challenge, NewRound, Redraw } from './shapes/actions.js';
import type { CampaignEvent, EventOf } from './shapes/events.js';
import type { NewStage } from './shapes/settings.js';
import {
  type FixtureView,
  type RoundView,
  type StageView,
  viewOfFixture,
  viewOfRound,
  viewOfStage,
} from './views/schedule.js';

export function eventIn<T extends CampaignEvent['type']>({ entry }: Written, type: T): EventOf<T> {
  const event = entry.events.find((each): each is EventOf<T> => each.type === type);
  if (!event) throw new Error(`entry ${entry.seq} has no ${type}`);
  return event;
}

/** An organiser, or the coach of either team. */
export function partiesTo(fixtureId: string): Right {
  return {
    scope: 'organise',
    coaches({ season }) {
      const { home, away } = fixtureOf(season, fixtureId);
      return [home, away];
    },
  };
}

export async function withMatches({ service }: Visit, fixtures: FixtureView[]): Promise<FixtureView[]> {
  const matches = await summariesOf(
    service.db,
    fixtures.flatMap(({ matchId }) => matchId ?? []),
  );
  return fixtures.map((fixture) => ({ ...fixture, match: matches.find(({ id }) => id === fixture.matchId) }));
}

export async function addStage(visit: Visit, id: string, stage: NewStage): Promise<StageView> {
  const written = await write(visit, id, ORGANISE, async ({ season }) => ({
    type: 'add-stage',
    stage: await withPlays(visit, season.settings.ruleset, stage, 'options', 'semiFinal', 'final'),
  }));
  return viewOfStage(written.campaign, stageOf(written.campaign.season, eventIn(written, 'stage-added').stageId));
}

export async function pairRound(visit: Visit, stageId: string, wanted: NewRound): Promise<RoundView> {
  const written = await write(visit, await campaignOf(visit, stageId), ORGANISE, async ({ season }) => ({
    type: 'pair-round',
    stageId,
    round: await withPlays(visit, season.settings.ruleset, wanted, 'options'),
  }));
  const { campaign } = written;
  const round = viewOfRound(campaign, roundOf(campaign.season, eventIn(written, 'round-paired').roundId));
  const fixtures = round.fixtures.map((fixture) => ({
    ...fixture,
    ...(fixture.matchId && { tokens: firstTokens(visit.service.signer, fixture.matchId) }),
  }));
  return { ...round, fixtures };
}

export async function redrawRound(visit: Visit, roundId: string, redraw: Redraw): Promise<RoundView> {
  const action = { type: 'redraw-round', roundId, redraw } as const;
  const { campaign } = await write(visit, await campaignOf(visit, roundId), ORGANISE, action);
  return viewOfRound(campaign, roundOf(campaign.season, roundId));
}

export async function readRound(visit: Visit, id: string): Promise<RoundView> {
  const campaign = await openPart(visit, id);
  const round = viewOfRound(campaign, roundOf(campaign.season, id));
  return { ...round, fixtures: await withMatches(visit, round.fixtures) };
}

export async function listRounds(visit: Visit, stageId: string, query: PageQuery): Promise<Page<RoundView>> {
  const campaign = await openPart(visit, stageId);
  const { items, next } = pageOfList(stageOf(campaign.season, stageId).rounds, query);
  return { items: items.map((round) => viewOfRound(campaign, round)), next };
}

export async function listFixtures(
  visit: Visit,
  id: string,
  {
    teamId,
    limit,
    cursor,
    ...filter
  }: PageQuery & { teamId?: string; stageId?: string; externalId?: string; status?: string },
): Promise<Page<FixtureView>> {
  const campaign = await open(visit, id);
  const fixtures = [...campaign.season.fixtures.values()]
    .filter((fixture) => !teamId || sideOf(fixture, teamId))
    .map((fixture) => viewOfFixture(campaign, fixture))
    .filter((view) =>
      (['stageId', 'externalId', 'status'] as const).every((it) => (filter[it] ?? view[it]) === view[it]),
    );
  return pageOfList(fixtures, { limit, cursor });
}

export async function readFixture(visit: Visit, id: string): Promise<FixtureView> {
  const campaign = await openPart(visit, id);
  const view = viewOfFixture(campaign, fixtureOf(campaign.season, id));
  return (await withMatches(visit, [view]))[0] ?? view;
}

export async function addFixture(visit: Visit, id: string, challenge: Challenge): Promise<FixtureView> {
  const right: Right = { scope: 'organise', coaches: () => [challenge.home, challenge.away] };
  const written = await write(visit, id, right, { type: 'add-fixture', challenge });
  return viewOfFixture(
    written.campaign,
    fixtureOf(written.campaign.season, eventIn(written, 'fixture-added').fixtureId),
  );
}

/** A coach may withdraw or decline a challenge, but not call off what an organiser has arranged. */
export async function cancelFixture(visit: Visit, fixtureId: string): Promise<void> {
  const { coaches } = partiesTo(fixtureId);
  const right: Right = {
    scope: 'organise',
    coaches: (campaign) => (fixtureOf(campaign.season, fixtureId).challenger && coaches?.(campaign)) || [],
  };
  await write(visit, await campaignOf(visit, fixtureId), right, { type: 'cancel-fixture', fixtureId });
}
