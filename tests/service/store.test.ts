import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../src/store/migrate.js';
import { withKey } from '../support/client.js';
import { onPostgres } from '../support/databases.js';
import { useReplica } from '../support/replica.js';
import { CONCEDE, openMatch, READY, rollsOf, seqsOf, TEAMS } from '../support/served-match.js';
import { eventually, openStream } from '../support/streams.js';

const replica = useReplica();
const run = (statement) => sql.raw(statement).execute(replica.service.db);

/** Does what the database refuses, as a restore from a backup or another release might. */
const behindItsBack = (statement) =>
  run(`DO $$ BEGIN SET LOCAL session_replication_role = replica; ${statement}; END $$`);

/** Runs some PL/pgSQL once an entry's row is written, and before it commits. Returns a function that ends this. */
async function afterEachInsert(body) {
  await run(`CREATE FUNCTION trap() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ${body}; END $$`);
  await run('CREATE TRIGGER trap AFTER INSERT ON match_entries FOR EACH ROW EXECUTE FUNCTION trap()');
  const remove = () => run('DROP FUNCTION IF EXISTS trap CASCADE');
  onTestFinished(remove);
  return remove;
}

test.each([
  "UPDATE match_entries SET entry = '{}'",
  'DELETE FROM match_entries WHERE seq = 2',
  'DELETE FROM match_entries',
  'TRUNCATE match_entries',
  'TRUNCATE matches CASCADE',
])('the database refuses %s', async (statement) => {
  const match = await openMatch(replica.admin);
  await match.step();
  const before = await match.log();
  await expect(run(statement)).rejects.toThrow('append-only');
  expect(await match.log()).toEqual(before);
});

describe('an insert that fails', () => {
  /** Away's `ready` rolls the first dice. */
  const rolling = (nonce) => ({ expectedSeq: 2, action: { type: 'ready', nonce } });
  const FAIL = "RAISE EXCEPTION 'the disk is on fire' USING DETAIL = NEW.entry::text";

  async function watchedMatch(more) {
    const match = await openMatch(replica.admin, more);
    await match.home.post(match.actions, READY);
    const read = async () => ({ view: await match.away.get(match.path), log: await match.log() });
    const stream = await openStream(match.spectator, `${match.path}/stream?after=2`);
    return { match, read, before: await read(), stream };
  }

  test('shows its dice to nobody, and leaves its idempotency key free', async () => {
    const { match, read, before, stream } = await watchedMatch();
    const mend = await afterEachInsert(FAIL);
    const problem = await match.away.refused.post(match.actions, rolling('lost'), withKey('k'));
    expect(problem).toMatchObject({ status: 500, code: 'internal-error' });
    expect(problem.detail).not.toContain('fire');
    expect(await read()).toEqual(before);
    expect(replica.logLines.join()).toContain('fire');
    expect(replica.logLines.join()).not.toContain('rolled');

    await mend();
    const { entry } = await match.away.post(match.actions, rolling('kept'), withKey('k'));
    expect(rollsOf([entry])).not.toEqual([]);
    expect(await stream.take(1)).toEqual([entry]);
  });

  test("of a bot's keeps its dice out of the service's log, and is tried again", async () => {
    const mend = await afterEachInsert(`IF NEW.seq = 3 THEN ${FAIL}; END IF; RETURN NULL`);
    const match = await openMatch(replica.admin, { away: { ...TEAMS.away, bot: 'random' } });
    await match.home.post(match.actions, READY);
    await eventually(() => expect(replica.logLines.join()).toContain(match.id));
    expect(replica.logLines.join()).not.toContain('rolled');
    await mend();
    await eventually(async () => expect((await match.log())[2]?.by).toEqual({ kind: 'bot', side: 'away' }));
    await match.home.post(match.actions, CONCEDE);
  });

  // The embedded database has one connection, so there a reader waits behind the insert.
  test.runIf(onPostgres)('after being held open is seen by no view, log or stream', async () => {
    const { match, read, before, stream } = await watchedMatch();
    const mend = await afterEachInsert(`PERFORM pg_advisory_xact_lock(7); ${FAIL}`);
    const holder = new pg.Client(replica.env.DATABASE_URL);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query('SELECT pg_advisory_lock(7)');

    const answer = match.away.refused.post(match.actions, rolling('lost'));
    const waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
    await eventually(async () => expect((await holder.query(waiting)).rowCount).toBe(1));
    expect(await read()).toEqual(before);
    expect((await match.home.refused.get(`${match.path}?at=3`)).status).toBe(404);
    const lateStream = await openStream(match.spectator, `${match.path}/stream`);
    expect(await lateStream.take(2)).toEqual(before.log);

    await holder.query('SELECT pg_advisory_unlock(7)');
    expect((await answer).status).toBe(500);
    expect(await read()).toEqual(before);
    await mend();
    const { entry } = await match.away.post(match.actions, rolling('kept'));
    expect([await stream.take(1), await lateStream.take(1)]).toEqual([[entry], [entry]]);
  });
});

describe('a cache that is ahead of a restored database', () => {
  async function restoredToEntry1() {
    const match = await openMatch(replica.admin);
    await match.home.post(match.actions, READY);
    await behindItsBack(`DELETE FROM match_entries WHERE match_id = '${match.id}' AND seq = 2`);
    return match;
  }

  test('is not believed by a read', async () => {
    const match = await restoredToEntry1();
    expect(await match.home.get(match.path)).toMatchObject({ seq: 1, hash: match.created.hash });
  });

  test('leaves no gap in the log', async () => {
    const match = await restoredToEntry1();
    const problem = await match.away.refused.post(match.actions, { ...READY, expectedSeq: 2 });
    expect(problem).toMatchObject({ code: 'stale-seq', seq: 1 });
    expect(seqsOf(await match.log())).toEqual([1]);
  });
});

test.each(['formatVersion', 'rulesVersion'])('an entry with a newer %s gets 503', async (field) => {
  const match = await openMatch(replica.admin);
  const newer = `(entry::jsonb || '{"${field}": 9999}')::json`;
  await run(`INSERT INTO match_entries (match_id, seq, entry, hash)
    SELECT match_id, 2, ${newer}, 'another' FROM match_entries WHERE match_id = '${match.id}'`);
  const { status, headers, body } = await match.home.send('GET', match.path);
  expect([status, body.code, headers.has('retry-after')]).toEqual([503, 'version-mismatch', true]);
});

test('a database that a newer release has migrated is refused', async () => {
  await run("INSERT INTO kysely_migration VALUES ('9999-from-the-future', '2999-01-01T00:00:00.000Z')");
  await expect(migrate(replica.service.db)).rejects.toThrow('newer release');
});
