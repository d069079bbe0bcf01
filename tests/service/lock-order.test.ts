import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { onPostgres } from '../support/databases.js';
import { useReplica } from '../support/replica.js';
import { openCampaign } from '../support/served-campaign.js';
import { eventually } from '../support/streams.js';

const replica = useReplica();

test.runIf(onPostgres)('deleting a campaign locks its matches by id, as a batch of entries does', async () => {
  const campaign = await openCampaign(replica.admin, {}, 12);
  await replica.admin.post(`${await campaign.stage('swiss')}/rounds`, { matches: true });
  const batch = new pg.Client(replica.env.DATABASE_URL);
  await batch.connect();
  onTestFinished(() => batch.end());

  await batch.query('BEGIN');
  await batch.query('SELECT FROM matches WHERE id = (SELECT id FROM matches ORDER BY id LIMIT 1) FOR KEY SHARE');
  const deletion = replica.admin.send('DELETE', campaign.path);
  const blocked = 'SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))';
  await eventually(async () => expect((await batch.query(blocked)).rowCount).toBe(1));
  expect((await batch.query('SELECT FROM matches FOR KEY SHARE SKIP LOCKED')).rowCount).toBe(6);
  await batch.query('COMMIT');
  expect((await deletion).status).toBe(204);
});
