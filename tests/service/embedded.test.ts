import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openEmbedded } from '../../src/store/embedded.js';
import { newEmbeddedDatabase } from '../support/databases.js';

test('the embedded database is vacuumed and checkpointed once 64 MiB of log have been written', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const database = await openEmbedded(newEmbeddedDatabase().BB7_DATA_DIR);
  onTestFinished(() => database.close());
  const run = async (statement) => (await sql.raw(statement).execute(database.db)).rows[0];
  const afterUpkeep = () => {
    vi.advanceTimersToNextTimer();
    return run(`SELECT pg_relation_size('scrap') = 0 AS vacuumed,
      pg_current_wal_lsn() - redo_lsn < 2 ^ 20 AS checkpointed FROM pg_control_checkpoint()`);
  };
  /** Each fills up a file of 16 MiB. */
  async function leaveDeadRows(count) {
    for (let row = 0; row < count; row++) {
      for (const statement of ['INSERT INTO scrap VALUES (1)', 'DELETE FROM scrap', 'SELECT pg_switch_wal()'])
        await run(statement);
    }
  }

  await run('CREATE TABLE scrap (value integer)');
  await leaveDeadRows(3);
  expect(await afterUpkeep()).toEqual({ vacuumed: false, checkpointed: false });
  await leaveDeadRows(2);
  expect(await afterUpkeep()).toEqual({ vacuumed: true, checkpointed: true });
});
