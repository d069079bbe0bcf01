import type { Logger } from 'pino';
import { Problem } from '../../requests/problem.js';
import { campaignsBehind } from '../../store/campaign-log.js';
import { type Db, traceOf } from '../../store/database.js';
import type { CampaignBook } from './campaign-book.js';

const POLL_MS = 500;

/** Takes in results and plays defaults while nobody is looking, so that feeds and webhooks move. Returns its stop. */
export function runCampaigns(db: Db, book: CampaignBook, log: Logger): () => Promise<void> {
  let round: Promise<void> | undefined;

  async function catchUp(): Promise<void> {
    for (const campaignId of await campaignsBehind(db, new Date())) {
      await book.latest(campaignId).catch((error: unknown) => {
        if (error instanceof Problem && error.code === 'not-found') return;
        log.error({ stack: traceOf(error), campaignId }, 'a campaign could not catch up');
      });
    }
  }

  const poll = setInterval(() => {
    round ??= catchUp()
      .catch((error: unknown) => log.warn({ reason: String(error) }, 'cannot look for campaigns that are behind'))
      .finally(() => {
        round = undefined;
      });
  }, POLL_MS);

  return async () => {
    clearInterval(poll);
    await round;
  };
}
