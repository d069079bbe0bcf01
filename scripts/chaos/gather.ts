import { type Client, unwrap } from '../../src/client/index.js';
import { type Evidence, type PlayedCampaign, type PlayedMatch, receiptOf } from './evidence.js';

async function allOf<T>(page: (query: { cursor?: string }) => Promise<{ items: T[]; next: string | null }>) {
  const pages = [await page({})];
  for (let cursor = pages[0]?.next; cursor; cursor = pages.at(-1)?.next) pages.push(await page({ cursor }));
  return pages.flatMap(({ items }) => items);
}

const at = (id: string) => ({ params: { path: { id } } });
const pageOf = (id: string, query: { cursor?: string }) => ({ params: { path: { id }, query } });

/** Reads everything back through the public API. */
export async function gather(api: Client, played: readonly PlayedMatch[], campaign: PlayedCampaign): Promise<Evidence> {
  const matches: Evidence['matches'][number][] = [];
  for (const match of played) {
    const entries = await allOf((query) => unwrap(api.GET('/v1/matches/{id}/log', pageOf(match.id, query))));
    const log = entries.map((entry) => ({ ...receiptOf(entry), requested: entry.by.kind === 'coach' }));
    const file = await unwrap(api.GET('/v1/matches/{id}/export', at(match.id)));
    const body = { ...file, receipts: match.acknowledged.slice(-1) };
    matches.push({ ...match, log, verdict: await unwrap(api.POST('/v1/verify', { body })) });
  }

  const teams: Evidence['campaign']['teams'][number][] = [];
  for (const id of campaign.teamIds) {
    const { treasury } = await unwrap(api.GET('/v1/teams/{id}', at(id)));
    const ledger = await allOf((query) => unwrap(api.GET('/v1/teams/{id}/ledger', pageOf(id, query))));
    teams.push({ id, treasury, ledger });
  }
  const file = await unwrap(api.GET('/v1/campaigns/{id}/export', at(campaign.id)));
  const listed = await allOf((query) => unwrap(api.GET('/v1/matches', { params: { query } })));
  return {
    matches,
    listedMatchIds: listed.map(({ id }) => id),
    campaign: {
      ...campaign,
      teams,
      log: await allOf((query) => unwrap(api.GET('/v1/campaigns/{id}/log', pageOf(campaign.id, query)))),
      fixtures: await allOf((query) => unwrap(api.GET('/v1/campaigns/{id}/fixtures', pageOf(campaign.id, query)))),
      verdict: await unwrap(api.POST('/v1/campaigns/verify', { body: file })),
    },
  };
}
