/** Requests about a campaign as a whole. */
import { randomUUID } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { requireScope } from '../access/caller.js';
import { campaignToken } from '../access/campaign-tokens.js';
import { settleOptions } from '../matches/custom-plays.js';
import { drawSecret } from '../matches/dice.js';
import { ExternalId } from '../matches/views.js';
import { MAX_PAGE, offsetOf, type Page, type PageQuery, pageOfRows } from '../requests/page.js';
import { rulesetOf } from '../rules/rulesets/rulesets.js';
import type { ChosenOptions } from '../rules/state/options.js';
import { Shape, Text } from '../shapes/define.js';
import { newestFirst } from '../store/database.js';
import { ORGANISE, open, type Visit, write } from './context.js';
import { showEntry } from './log/commentary.js';
import { DiceMode, type Entry } from './log/entry.js';
import { ChosenSettings, type SettingsChange } from './shapes/settings.js';
import { type CampaignStatus, type CampaignSummary, CampaignView, viewOfCampaign } from './views/schedule.js';

export const NewCampaign = Shape('NewCampaign', 'A campaign to make. Only `name` is required.', {
  ...ChosenSettings.properties,
  externalId: Type.Optional(ExternalId),
  dice: Type.Optional(
    Shape('CampaignDiceChoice', 'Fair if left out. A seed makes the campaign and its matches repeat, for tests.', {
      mode: DiceMode,
      seed: Type.Optional(Text(200, 'For seeded dice only.')),
    }),
  ),
});

export const CreatedCampaign = Shape('CreatedCampaign', 'A new campaign.', {
  ...CampaignView.properties,
  spectatorToken: Type.String({ description: 'It reads the campaign and changes nothing, so it may be published.' }),
});

export const CampaignToken = Shape('CampaignToken', 'A new token. The one before it has stopped working.', {
  token: Type.String(),
  seq: Type.Integer({ description: 'The entry that records it.' }),
});

/** Copies the organisation's custom plays into each set of options, so that the log needs nothing else. */
export async function withPlays<K extends string, T extends Partial<Record<K, ChosenOptions>>>(
  { service, caller }: Visit,
  ruleset: string | undefined,
  holder: T,
  ...fields: K[]
): Promise<T> {
  const settled = { ...holder };
  for (const field of fields.filter((each) => holder[each]?.specialPlays?.customIds))
    Object.assign(settled, { [field]: await settleOptions(service.db, caller, rulesetOf(ruleset), holder[field]) });
  return settled;
}

export async function createCampaign(
  visit: Visit,
  wanted: Static<typeof NewCampaign>,
): Promise<Static<typeof CreatedCampaign>> {
  const { service, caller, idempotency } = visit;
  const { organisationId } = requireScope(caller, 'organise');
  const { externalId = null, dice = { mode: 'fair' }, ...chosen } = wanted;
  const header = {
    id: randomUUID(),
    organisationId,
    externalId,
    createdAt: new Date(),
    diceSecret: drawSecret(dice).secret,
  };
  const campaign = await service.campaigns.create(
    header,
    dice.mode,
    async () => ({
      by: { kind: 'organiser', teamId: null },
      action: { type: 'create-campaign', settings: await withPlays(visit, chosen.ruleset, chosen, 'options') },
    }),
    idempotency,
  );
  return { ...viewOfCampaign(campaign), spectatorToken: campaignToken(service.signer, campaign.id, null, 0) };
}

export function listCampaigns(
  { service, caller }: Visit,
  { externalId, status, ...page }: PageQuery & { externalId?: string; status?: CampaignStatus },
): Promise<Page<CampaignSummary>> {
  const { organisationId } = requireScope(caller, 'read');
  return pageOfRows(
    page,
    (before, count) =>
      service.db
        .selectFrom('campaigns')
        .select(['id', 'externalId', 'createdAt', 'status', 'name'])
        .where((it) => it.and({ organisationId, externalId, status }))
        .$call(newestFirst(before, count))
        .execute(),
    (row) => ({ ...row, createdAt: row.createdAt.toISOString(), status: row.status as CampaignStatus }),
  );
}

export async function changeSettings(visit: Visit, id: string, change: SettingsChange): Promise<CampaignView> {
  const { campaign } = await write(visit, id, ORGANISE, async ({ season }) => ({
    type: 'change-settings',
    change: await withPlays(visit, season.settings.ruleset, change, 'options'),
  }));
  return viewOfCampaign(campaign);
}

export async function reissueSpectatorToken(visit: Visit, id: string): Promise<Static<typeof CampaignToken>> {
  const { campaign } = await write(visit, id, ORGANISE, { type: 'reissue-token' });
  return { token: campaignToken(visit.service.signer, id, null, campaign.season.generation), seq: campaign.seq };
}

export async function deleteCampaign(visit: Visit, id: string): Promise<void> {
  await open(visit, id, { scope: 'admin' });
  await visit.service.campaigns.delete(id);
}

export async function readFeed(visit: Visit, id: string, query: PageQuery & { after?: number }): Promise<Page<Entry>> {
  const { seq, season } = await open(visit, id);
  const after = query.cursor === undefined ? (query.after ?? 0) : offsetOf(query.cursor);
  const last = Math.min(seq, after + (query.limit ?? MAX_PAGE));
  const entries = after < last ? await visit.service.campaigns.entries(id, after + 1, last) : [];
  return { items: entries.map((entry) => showEntry(entry, season)), next: last < seq ? String(last) : null };
}
