import type { Logger } from 'pino';
import { Problem } from '../../requests/problem.js';
import { campaignsBehind } from '../../store/campaign-log.js';
import type { Db } from '../../store/database.js';
import { logFailure, Poller } from '../../store/poller.js';
import type { CampaignBook } from './campaign-book.js';

/** Takes in results and plays defaults while nobody is looking, so that feeds and webhooks move. Returns its stop. */
export function runCampaigns(db: Db, book: CampaignBook, log: Logger): () => Promise<void> {
  const poller = new Poller('campaigns that are behind', log, async () => {
    for (const campaignId of await campaignsBehind(db, new Date())) {
      await book.latest(campaignId).catch((error: unknown) => {
        if (error instanceof Problem && error.code === 'not-found') return;
        logFailure(log, error, { campaignId }, 'a campaign could not catch up');
      });
    }
  });
  poller.start();
  return () => poller.stop();
}
