import type { TeamHolder } from './caller.js';
import type { Signer } from './signer.js';

export const TEAM_PREFIX = 'bb7team';
const SPECTATOR = 'spectator';

/** A coach's token, or with no team the one for the campaign's spectators. */
export function campaignToken(signer: Signer, campaignId: string, teamId: string | null, generation: number): string {
  return signer.sign(TEAM_PREFIX, `${campaignId}.${teamId ?? SPECTATOR}.${generation}`);
}

/** Whether the token has since been replaced is for the campaign's log to say. */
export function readCampaignToken(signer: Signer, token: string): TeamHolder | null {
  const claim = signer.verify(TEAM_PREFIX, token);
  if (!claim) return null;
  const [campaignId, holder, generation] = claim.split('.') as [string, string, string];
  const teamId = holder === SPECTATOR ? null : holder;
  return { kind: 'team', id: claim, campaignId, teamId, generation: Number(generation) };
}
