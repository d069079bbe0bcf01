/** What the clients were told while the faults went on, beside what the service says afterwards. */
import type { Schemas } from '../../src/client/index.js';

export interface Receipt {
  readonly seq: number;
  readonly hash: string;
}

export interface Logged extends Receipt {
  /** Whether a client asked for it, and not a bot or the service. */
  readonly requested: boolean;
}

export interface PlayedMatch {
  readonly id: string;
  readonly spectatorToken: string;
  readonly acknowledged: Receipt[];
  readonly streamed: Receipt[];
}

export interface PlayedCampaign {
  readonly id: string;
  readonly teamIds: string[];
  /** Every acknowledged write. Only some answers hold their entry, and those are in `acknowledged`. */
  writes: number;
  readonly acknowledged: Receipt[];
}

type Verdict = Pick<Schemas['Verification'], 'valid' | 'summary'>;

export interface Evidence {
  readonly matches: readonly (PlayedMatch & { readonly log: readonly Logged[]; readonly verdict: Verdict })[];
  readonly listedMatchIds: readonly string[];
  readonly campaign: PlayedCampaign & {
    readonly log: readonly Schemas['CampaignEntry'][];
    readonly verdict: Verdict;
    readonly fixtures: readonly Schemas['Fixture'][];
    readonly teams: readonly { id: string; treasury: number; ledger: readonly Schemas['LedgerLine'][] }[];
  };
}

export const receiptOf = ({ seq, hash }: Receipt): Receipt => ({ seq, hash });
