/** An export in plain sentences, for someone who has the file and no service. */
import { seasonAfter } from '../campaigns/log/campaign.js';
import { tell } from '../campaigns/log/commentary.js';
import type { StoredEntry as CampaignEntry } from '../campaigns/log/entry.js';
import type { StoredEntry } from '../matches/entry.js';
import type { Verification } from '../matches/proof/verify.js';
import { sift, startOf, transcribe, transcriptAsText } from '../matches/review-transcript.js';
import { showEvents } from '../matches/views.js';

function matchLines(entries: readonly StoredEntry[]): string[] {
  const log = entries.map((entry) => ({ ...entry, events: showEvents(entry.events) }));
  return transcriptAsText(startOf(log), sift(transcribe(log)), null).split('\n');
}

function campaignLines(entries: readonly CampaignEntry[]): string[] {
  const season = seasonAfter(undefined, entries);
  return entries.flatMap(({ seq, at, by, events }) => [
    `Entry ${seq}, ${at}, by the ${by.kind}`,
    ...events.map((event) => `  ${tell(event, season)}`),
    '',
  ]);
}

/** A file that neither the rules nor a key vouch for could say anything, so it is not read out. */
export function transcriptLines(entries: unknown[], isCampaign: boolean, { checks }: Verification): string[] {
  if (!checks.integrity || !(checks.rules || checks.anchored))
    return ['There is no transcript, since nothing shows that these entries are what happened.', ''];
  return isCampaign ? campaignLines(entries as CampaignEntry[]) : matchLines(entries as StoredEntry[]);
}
