import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { pino } from 'pino';
import { afterEach, beforeAll, beforeEach, expect, inject, onTestFinished, test, vi } from 'vitest';
import { backupCommand, restoreCommand } from '../../src/cli/backup.js';
import { openDatabase } from '../../src/service/open-database.js';
import { readSettings } from '../../src/service/settings.js';
import { openBackup, restoreBackup } from '../../src/store/backup/restore.js';
import { writeBackup } from '../../src/store/backup/write.js';
import { applyMigrations, knownMigrations, migrate } from '../../src/store/migrate.js';
import { withKey } from '../support/client.js';
import { newDatabase, newEmbeddedDatabase, onPostgres } from '../support/databases.js';
import { newKeeper, TO_LOOPBACK } from '../support/receiver.js';
import { startReplica } from '../support/replica.js';
import { asks, CONCEDE, matchAt, openMatch } from '../support/served-match.js';

const AWKWARD = 'O\'Brien "\\N" \\ \u2028 {é,🏈}';
const newFile = () => join(inject('scratch'), `${randomUUID()}.bb7`);
const rowsOf = async (db, text) => (await sql.raw(text).execute(db.withoutPlugins())).rows;
const TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1";

async function using(env, work) {
  const database = await openDatabase(readSettings(env), pino({ level: 'silent' }));
  return work(database.db).finally(() => database.close());
}

/** Every row, trigger and foreign key, read in another way than the backup reads them. */
async function contentsOf(db) {
  const contents = {};
  await rowsOf(db, "SET TimeZone = 'UTC'");
  for (const { tablename } of await rowsOf(db, TABLES)) {
    const value = tablename === 'kysely_migration' ? 'name' : 't::text';
    contents[tablename] = (await rowsOf(db, `SELECT ${value} AS v FROM ${tablename} t`)).map(({ v }) => v).sort();
  }
  const guards = await rowsOf(
    db,
    `SELECT tgrelid::regclass::text || tgname || tgenabled::text AS v FROM pg_trigger WHERE NOT tgisinternal
     UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE contype = 'f'`,
  );
  return { ...contents, guards: guards.map(({ v }) => v).sort() };
}

let said = null;
beforeEach(() => {
  said = vi.spyOn(console, 'log').mockImplementation(() => {});
});
afterEach(() => said.mockRestore());

const source = { file: newFile() };

beforeAll(async () => {
  const env = newEmbeddedDatabase();
  const replica = await startReplica({ ...env, ...TO_LOOPBACK });
  const keeper = await newKeeper(replica);
  // It is held, so its deliveries stay in the queue and nothing is sent.
  const eventTypes = ['match-finished', 'decision-awaited'];
  await keeper.post('/v1/webhooks', { url: `${replica.url}/unused`, eventTypes });
  await rowsOf(replica.service.db, "UPDATE webhooks SET held_until = now() + interval '1 day'");

  const campaign = await keeper.post('/v1/campaigns', { name: 'A league' });
  const live = await openMatch(keeper);
  const view = await live.playUntil(asks('turn'));
  const over = await openMatch(keeper);
  const conceded = await over.away.post(over.actions, CONCEDE, withKey('once'));
  const signingKeys = await keeper.get('/v1/signing-keys');
  await replica.stop();

  const contents = await using(env, async (db) => {
    await sql`UPDATE organisations SET name = ${AWKWARD}`.execute(db);
    const [match, ids] = [`'${over.id}'`, `'${campaign.id}', '${randomUUID()}'`];
    await rowsOf(db, `INSERT INTO campaign_matches (match_id, campaign_id, fixture_id) VALUES (${match}, ${ids})`);
    await rowsOf(
      db,
      `INSERT INTO campaign_outbox (match_id, seq, campaign_id, fixture_id) VALUES (${match}, 2, ${ids})`,
    );
    return contentsOf(db);
  });
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await backupCommand(source.file, env);
  const message = log.mock.calls.join('\n');
  log.mockRestore();
  Object.assign(source, { env, keeper, campaign, live, view, over, conceded, signingKeys, contents, message });
});

/** On Postgres, a database whose owner is no superuser. */
async function newPlainDatabase() {
  const env = await newDatabase();
  if (!onPostgres) return env;
  const url = new URL(env.DATABASE_URL);
  const role = url.pathname.slice(1);
  await using(env, (db) =>
    rowsOf(db, `CREATE ROLE ${role} LOGIN PASSWORD 'p'; ALTER DATABASE ${role} OWNER TO ${role}`),
  );
  return { DATABASE_URL: Object.assign(url, { username: role, password: 'p' }).href };
}

test('a backup is for its owner alone, says why, and replaces no file', async () => {
  expect(statSync(source.file).mode & 0o777).toBe(0o600);
  expect(source.message).toMatch(/matches: 2, campaigns: 1.*\n.*secrets.*mode 600/);
  await expect(backupCommand(source.file, source.env)).rejects.toThrow('exists already');
});

test('there is no backup of a database that is not there, or that the service never used', async () => {
  const [file, BB7_DATA_DIR] = [newFile(), newFile()];
  await expect(backupCommand(file, { BB7_DATA_DIR })).rejects.toThrow('There is no database in');
  await expect(backupCommand(file, await newDatabase())).rejects.toThrow('holds nothing of bb7-referee');
  expect(readdirSync(inject('scratch')).filter((name) => file.endsWith(name) || name.endsWith('.part'))).toEqual([]);
  expect(existsSync(BB7_DATA_DIR)).toBe(false);
});

test('the embedded database moves whole, with nothing queued anew, and play goes on with the same tokens', async () => {
  const env = await newPlainDatabase();
  await restoreCommand(source.file, env);
  for (const table of ['webhook_deliveries', 'campaign_outbox', 'campaign_entries', 'service_secrets', 'api_keys'])
    expect(source.contents[table], table).not.toEqual([]);
  expect(await using(env, contentsOf)).toEqual(source.contents);
  await expect(restoreCommand(source.file, env)).rejects.toThrow('not empty');

  if (onPostgres) {
    const [file, back] = [newFile(), newEmbeddedDatabase()];
    await backupCommand(file, env);
    await restoreCommand(file, back);
    expect(await using(back, contentsOf)).toEqual(source.contents);
  }

  const replica = await startReplica(env);
  onTestFinished(replica.stop);
  const keeper = replica.admin.as(source.keeper.token);
  const { seq, hash } = source.view;
  expect(await keeper.get(source.live.path)).toMatchObject({ seq, hash });
  expect((await matchAt(keeper, source.live.created).step()).seq).toBe(seq + 1);
  const over = matchAt(keeper, source.over.created);
  expect((await over.away.post(over.actions, CONCEDE, withKey('once'))).entry).toEqual(source.conceded.entry);
  expect(await keeper.get('/v1/signing-keys')).toEqual(source.signingKeys);
  expect((await keeper.get('/v1/campaigns')).items).toMatchObject([{ id: source.campaign.id }]);
});

test('a file that is cut, damaged, newer or no backup is refused, and changes nothing', async () => {
  const whole = readFileSync(source.file);
  const text = gunzipSync(whole).toString();
  const flipped = (at) => Buffer.from(whole).fill(whole[at] ^ 1, at, at + 1);
  const edited = (from, to) => gzipSync(text.replace(from, to));
  const files = [
    [whole.subarray(0, whole.length >> 1), 'cut short'],
    [whole.subarray(0, -1), 'cut short'],
    [flipped(whole.length - 6), 'damaged'],
    [flipped(whole.length >> 1), 'damaged'],
    [edited(/\{"end".*\n/, ''), 'cut short'],
    [edited(/^\["tokens".*\n/m, ''), 'does not hold the rows'],
    [edited(`["${source.live.id}"`, `["${randomUUID()}"`), 'refused a row'],
    [edited('"dice_salt"', '"pepper"'), 'columns of matches'],
    [edited(/\{"table":"coaches".*\n/, ''), 'lacks the table coaches'],
    [gzipSync(text + text), 'after its last line'],
    [edited('"formatVersion":1', '"formatVersion":2'), 'newer release'],
    [edited('"migrations":[', '"migrations":["9999-later",'), 'newer release'],
    [Buffer.from(text), 'not a backup'],
    [gzipSync('null\n'), 'not a backup'],
  ];
  await using(await newDatabase(), async (db) => {
    for (const [bytes, why] of files) {
      const restoring = openBackup(Readable.from([bytes])).then((backup) => restoreBackup(db, backup));
      await expect(restoring, why).rejects.toThrow(why);
      expect(await rowsOf(db, TABLES)).toEqual([]);
    }
  });
  await expect(restoreCommand(newFile(), source.env)).rejects.toThrow('Cannot read the backup: ENOENT');
});

test("an older release's backup is loaded and migrated on, without a stranger's table", async () => {
  const [older, env, file] = [await newDatabase(), await newDatabase(), newFile()];
  const known = await knownMigrations();
  await using(older, async (db) => {
    await applyMigrations(db, known.slice(0, 1));
    await rowsOf(db, "INSERT INTO service_secrets VALUES ('tokens', 'of old')");
    await rowsOf(db, 'CREATE TABLE notes AS SELECT 1 AS n');
  });
  await backupCommand(file, older);
  await restoreCommand(file, env);
  expect(said.mock.calls.join()).toContain("not bb7-referee's: notes");
  const contents = await using(env, contentsOf);
  expect(contents).toMatchObject({ service_secrets: ['(tokens,"of old")'], kysely_migration: known, webhooks: [] });
});

test.runIf(onPostgres)('a backup is one snapshot, whatever is written while it runs', async () => {
  await using(await newDatabase(), async (db) => {
    await migrate(db);
    // Too much to compress or to buffer, so the later tables are read only once the first bytes have been taken.
    await rowsOf(
      db,
      `INSERT INTO organisations (id, name)
       SELECT gen_random_uuid(), repeat(md5(n::text), 4) FROM generate_series(1, 20000) n`,
    );
    let late = null;
    const write = (_chunk, _encoding, done) => {
      late ??= rowsOf(db, "INSERT INTO service_secrets VALUES ('late', 'x')");
      late.then(() => done());
    };
    const counts = await writeBackup(db, '0.0.0', new Writable({ write, highWaterMark: 1 }));
    expect(counts).toMatchObject({ organisations: 20002, service_secrets: 0 });
  });
});
