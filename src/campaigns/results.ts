/** Requests that report or correct a result. */
import { type Static, Type } from '@sinclair/typebox';
import { Nullable, noted, Shape } from '../shapes/define.js';
import { coachesOf } from './coaches.js';
import { admit, campaignOf, open, type Right, RULE, type Visit, write } from './context.js';
import { extend, nextEntry } from './log/campaign.js';
import type { Written } from './log/campaign-book.js';
import { showEntry, showEvents } from './log/commentary.js';
import { Entry, ToldEvents } from './log/entry.js';
import { partiesTo } from './schedule.js';
import { fixtureOf, stageOf } from './season/season.js';
import type { CampaignAction, Correction } from './shapes/actions.js';
import type { Report } from './shapes/results.js';
import { FixtureView, viewOfFixture } from './views/schedule.js';
import { Standing, tableOf } from './views/tables.js';

export const ReportedFixture = Shape('ReportedFixture', 'The fixture, with the entry that gave it its result.', {
  ...FixtureView.properties,
  entry: Entry,
});

export const Corrected = Shape('CorrectedResult', 'What a correction did, or would do.', {
  dryRun: Type.Boolean({ description: 'In a dry run, any die that is still to be rolled is shown as a 1.' }),
  seq: noted(Nullable(Type.Integer()), 'The entry that it made. Null in a dry run.'),
  fixture: FixtureView,
  events: ToldEvents,
  notUndone: Type.Array(Type.String(), { description: 'All that could not follow, in sentences.' }),
  standings: Type.Array(Standing, { description: "Of the fixture's stage, afterwards." }),
});

/** What an action would write. It stores nothing, and shows no real die. */
export async function rehearse(visit: Visit, id: string, right: Right, action: CampaignAction): Promise<Written> {
  const before = await open(visit, id, right);
  const entry = nextEntry(before, { by: admit(before, visit.caller, right), action }, { isRehearsal: true });
  return { campaign: extend(before, [entry]), entry };
}

export async function reportResult(
  visit: Visit,
  fixtureId: string,
  report: Report,
): Promise<Static<typeof ReportedFixture>> {
  const { coaches } = partiesTo(fixtureId);
  const right: Right = {
    scope: 'organise',
    coaches: (campaign) => (campaign.season.settings.coachesReport && coaches?.(campaign)) || [],
  };
  const action = { type: 'report-result', fixtureId, report } as const;
  const { campaign, entry } = await write(visit, await campaignOf(visit, fixtureId), right, action);
  return {
    ...viewOfFixture(campaign, fixtureOf(campaign.season, fixtureId)),
    entry: showEntry(entry, campaign.season),
  };
}

export async function correctResult(
  visit: Visit,
  fixtureId: string,
  correction: Correction,
  dryRun = false,
): Promise<Static<typeof Corrected>> {
  const id = await campaignOf(visit, fixtureId);
  const { campaign, entry } = await (dryRun ? rehearse : write)(visit, id, RULE, {
    type: 'correct-result',
    fixtureId,
    correction,
  });
  const { season } = campaign;
  const fixture = fixtureOf(season, fixtureId);
  const events = showEvents(entry.events, season);
  return {
    dryRun,
    seq: dryRun ? null : entry.seq,
    fixture: viewOfFixture(campaign, fixture),
    events,
    notUndone: events.filter(({ type }) => type === 'not-undone').map(({ text }) => text),
    standings: fixture.stageId
      ? tableOf(season, stageOf(season, fixture.stageId), await coachesOf(visit.service.db, id))
      : [],
  };
}
