import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import { Authenticator } from '../access/authenticator.js';
import { Signer } from '../access/signer.js';
import { SigningKey } from '../access/signing-key.js';
import type { CampaignContext } from '../campaigns/context.js';
import { CampaignBook } from '../campaigns/log/campaign-book.js';
import { runCampaigns } from '../campaigns/log/campaign-runner.js';
import { BotRunner } from '../matches/bot-runner.js';
import { ClockRunner } from '../matches/clock-runner.js';
import { OpenStreams } from '../matches/limits.js';
import { MatchBook } from '../matches/match-book.js';
import { isOutage, StartError } from '../store/database.js';
import { migrate } from '../store/migrate.js';
import { serviceSecret } from '../store/service-secrets.js';
import { Wakeups } from '../store/wakeups.js';
import { Courier } from '../webhooks/courier.js';
import { Metrics } from './metrics.js';
import { openDatabase } from './open-database.js';
import type { Settings } from './settings.js';

/** One replica's working parts. All that matters is in the database. */
export interface Service extends CampaignContext {
  readonly settings: Settings;
  readonly log: Logger;
  readonly metrics: Metrics;
  /** Ends the streams, which would otherwise hold the server open. */
  beginStopping(): void;
  close(): Promise<void>;
}

export async function openService(settings: Settings, log: Logger): Promise<Service> {
  const database = await openDatabase(settings, log);
  const { db } = database;
  const wakeups = new Wakeups(database.notices);
  let signer: Signer;
  let signingKey: SigningKey;
  try {
    await migrate(database.unhurried);
    signer = new Signer(await serviceSecret(db, 'tokens'));
    signingKey = new SigningKey(await serviceSecret(db, 'exports'));
    await wakeups.start();
  } catch (error) {
    await database.close();
    if (!isOutage(error)) throw error;
    throw new StartError(
      `The database at DATABASE_URL is busy or out of reach (${String(error)}). Start again shortly.`,
    );
  }

  const book = new MatchBook(db, wakeups, settings.cacheSize);
  const bots = new BotRunner(db, book, log);
  bots.start();
  const clocks = new ClockRunner(db, book, log);
  clocks.start();
  const campaigns = new CampaignBook(db, book, settings.cacheSize > 0);
  const stopCampaigns = runCampaigns(db, campaigns, log);
  const courier = new Courier(db, settings.webhookNetworks, log);
  courier.start();
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  return {
    db,
    settings,
    log,
    metrics: new Metrics(database),
    book,
    campaigns,
    signer,
    signingKey,
    wakeups,
    streams: new OpenStreams(),
    authenticator: new Authenticator(db, signer, settings.adminKey),
    guestPlay: settings.guestPlay,
    stopping: stopping.signal,
    beginStopping: () => stopping.abort(),
    async close() {
      await bots.stop();
      await clocks.stop();
      await stopCampaigns();
      await courier.stop();
      await wakeups.flush();
      await database.close();
    },
  };
}
