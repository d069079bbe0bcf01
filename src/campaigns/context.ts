/** Who may read or write a campaign, and the way to it from the id of any of its parts. */
import { type Caller, noCredential, requireScope, type Scope } from '../access/caller.js';
import type { MatchContext } from '../matches/context.js';
import type { Idempotency } from '../requests/idempotency.js';
import { isUuid } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { campaignOfPart } from '../store/campaign-log.js';
import type { Campaign } from './log/campaign.js';
import { type CampaignBook, noSuchCampaign, type Proposal, type Written } from './log/campaign-book.js';
import type { Actor, CampaignAction } from './shapes/actions.js';

export interface CampaignContext extends MatchContext {
  readonly campaigns: CampaignBook;
}

/** One request to a campaign. */
export interface Visit {
  readonly service: CampaignContext;
  readonly caller: Caller;
  readonly idempotency?: Idempotency;
}

/** The scope that a key needs, and the teams whose own tokens will do instead. */
export interface Right {
  readonly scope: Scope;
  coaches?(campaign: Campaign): readonly (string | null)[];
}

export const READ: Right = { scope: 'read' };
export const ORGANISE: Right = { scope: 'organise' };
export const RULE: Right = { scope: 'rule' };

export function admit(campaign: Campaign, caller: Caller, { scope, coaches }: Right): Actor {
  if (caller.kind === 'guest') throw noCredential();
  const isOwn =
    caller.kind === 'key'
      ? caller.organisationId === campaign.organisationId
      : caller.kind === 'team' && caller.campaignId === campaign.id;
  if (!isOwn) throw noSuchCampaign();
  if (caller.kind === 'team') {
    const { teamId } = caller;
    const holder = teamId === null ? campaign.season : campaign.season.teams.get(teamId);
    if (caller.generation !== holder?.generation)
      throw new Problem('unauthenticated', 'This token has been reissued. Ask the organiser for the new one.');
    if (scope === 'read' || (teamId && coaches?.(campaign).includes(teamId))) return { kind: 'coach', teamId };
    if (coaches)
      throw new Problem(
        'wrong-seat',
        `That is not for this token to do. It takes a key with the ${scope} scope, or the token of a team that it concerns.`,
      );
  }
  requireScope(caller, scope);
  return { kind: scope === 'rule' ? 'commissioner' : 'organiser', teamId: null };
}

/** The id of the campaign that holds a team, stage, round or fixture. */
export async function campaignOf({ service }: Visit, partId: string): Promise<string> {
  const id = isUuid(partId) && (await campaignOfPart(service.db, partId));
  if (id) return id;
  throw noSuchCampaign();
}

export async function open({ service, caller }: Visit, id: string, right = READ): Promise<Campaign> {
  const campaign = await service.campaigns.latest(id);
  admit(campaign, caller, right);
  return campaign;
}

export async function openPart(visit: Visit, partId: string, right = READ): Promise<Campaign> {
  return open(visit, await campaignOf(visit, partId), right);
}

export function write(
  { service, caller, idempotency }: Visit,
  id: string,
  right: Right,
  action: CampaignAction | ((campaign: Campaign) => CampaignAction | Promise<CampaignAction>),
  more: Pick<Proposal, 'alongside' | 'matchDice'> = {},
): Promise<Written> {
  return service.campaigns.write(id, {
    ...more,
    idempotency,
    admit: (campaign) => admit(campaign, caller, right),
    deed: async (campaign) => ({
      by: admit(campaign, caller, right),
      action: typeof action === 'function' ? await action(campaign) : action,
    }),
  });
}
