/** An organisation with something of everything, on a replica where nothing happens unless a request asks for it. */
import { sql } from 'kysely';
import { afterAll, beforeAll, vi } from 'vitest';
import * as campaignRunner from '../../src/campaigns/log/campaign-runner.js';
import { BotRunner } from '../../src/matches/bot-runner.js';
import { ClockRunner } from '../../src/matches/clock-runner.js';
import { Courier } from '../../src/webhooks/courier.js';
import { newDatabase } from './databases.js';
import { TO_LOOPBACK } from './receiver.js';
import { newOrganiser, startReplica } from './replica.js';
import { openCampaign } from './served-campaign.js';
import { asks, CONCEDE, openMatch, seeded } from './served-match.js';

export const SCOPES = ['read', 'play', 'organise', 'rule', 'admin'];

/** No bot, clock, courier or campaign runs by itself, so every change to the database is some request's. */
export function useStillReplica() {
  const replica = {};
  beforeAll(async () => {
    const spies = [BotRunner, ClockRunner, Courier].map(({ prototype }) =>
      vi.spyOn(prototype, 'start').mockReturnValue(),
    );
    spies.push(vi.spyOn(campaignRunner, 'runCampaigns').mockReturnValue(async () => {}));
    try {
      Object.assign(replica, await startReplica({ ...(await newDatabase()), ...TO_LOOPBACK }));
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
  });
  afterAll(() => replica.stop());
  return replica;
}

/** Gives a function whose answer changes with every insert, update or delete: each gives a row a new `xmin`. */
export async function fingerprinter({ service: { db } }) {
  const { rows } = await sql`select tablename from pg_tables where schemaname = current_schema()`.execute(db);
  const parts = rows.map(
    ({
      tablename,
    }) => sql`select ${sql.lit(tablename)} || ' ' || count(*) || ' ' || coalesce(sum(xmin::text::bigint), 0) as line
      from ${sql.table(tablename)}`,
  );
  const query = sql.join(parts, sql` union all `).compile(db);
  return async () => (await db.executeQuery(query)).rows.map(({ line }) => line).sort();
}

const once = (make) => {
  let made: unknown;
  return () => (made ??= make());
};

/** Each part is made when it is first asked for. Webhooks go to `hookUrl`, which is the test's own receiver. */
export function venueOf(keeper, hookUrl) {
  const match = once(() => openMatch(keeper, seeded('venue')));
  /** Three teams on a ladder. The first two have whatever fixture there is. */
  const campaign = once(async () => {
    const made = await openCampaign(keeper, { coachesReport: true }, 3);
    return { ...made, ladder: await made.stage('ladder') };
  });
  const stage = once(async () => keeper.post(`${(await campaign()).path}/stages`, { format: 'swiss' }));
  const pairing = async () => {
    const [home, away] = (await campaign()).teams;
    return { home: home.id, away: away.id };
  };
  const round = once(async () =>
    keeper.post(`/v1/stages/${(await stage()).id}/rounds`, { fixtures: [await pairing()] }),
  );
  const fixture = once(async () => keeper.post(`${(await campaign()).path}/fixtures`, await pairing()));
  const webhook = once(() => keeper.post('/v1/webhooks', { url: hookUrl }));
  const delivery = once(async () => {
    const { id } = await webhook();
    const ended = await openMatch(keeper);
    await ended.away.post(ended.actions, CONCEDE);
    return (await keeper.get(`/v1/webhooks/${id}/deliveries`)).items[0];
  });
  const atTurn = once(async () => (await match()).playUntil(asks('turn')));
  return { keeper, hookUrl, match, atTurn, campaign, stage, pairing, round, fixture, webhook, delivery };
}

export const newKeeperOfAll = (replica) => newOrganiser(replica, SCOPES);
