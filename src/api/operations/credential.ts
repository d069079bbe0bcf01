import { open, type Visit } from '../../campaigns/context.js';
import { confirmSeat } from '../../matches/read.js';

/** A token is only signed, so where any credential will do, its match or campaign must say that it still holds. */
export async function confirmCredential({ service, caller }: Visit): Promise<void> {
  if (caller.kind === 'team') await open({ service, caller }, caller.campaignId);
  else await confirmSeat(service, caller);
}
