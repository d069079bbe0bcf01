import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pino } from 'pino';
import { openDatabase } from '../service/open-database.js';
import { readSettings, type Settings } from '../service/settings.js';
import { VERSION } from '../service/version.js';
import { type Counts, sumOf } from '../store/backup/format.js';
import { openBackup, restoreBackup } from '../store/backup/restore.js';
import { writeBackup } from '../store/backup/write.js';
import { type Db, StartError } from '../store/database.js';

const STANDARD_STREAM = '-';

export async function backupCommand(file: string, env: NodeJS.ProcessEnv): Promise<void> {
  const settings = readSettings(env);
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, 'pgdata'))) {
    throw new StartError(`There is no database in ${resolve(settings.dataDir)}. Set BB7_DATA_DIR or DATABASE_URL.`);
  }
  const piped = file === STANDARD_STREAM;
  if (piped && process.stdout.isTTY) throw new StartError('A backup is not text. Name a file, or redirect the output.');
  if (!piped && existsSync(file)) throw new StartError(`${file} exists already. Name another file, or remove it.`);

  const counts = await withDatabase(settings, 'backup', (db) =>
    piped ? writeBackup(db, VERSION, process.stdout) : writeFile(db, file),
  );
  const say = piped ? console.error : console.log;
  say(`Backed up ${described(counts)} from ${placeOf(settings)}.`);
  const guard = piped ? 'Let nobody else read it.' : `Only you can read ${file} (mode 600): keep it so.`;
  say(`The backup holds the secrets that sign tokens, exports and webhooks, and the dice of live matches. ${guard}`);
}

/** Written aside and renamed, so that a file of that name is always whole. */
async function writeFile(db: Db, file: string): Promise<Counts> {
  const draft = `${file}.${randomUUID()}.part`;
  const out = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  await once(out, 'open').catch(({ code }) => {
    throw new StartError(`Cannot write ${file} (${code}). Name a file in a directory that can be written.`);
  });
  try {
    const counts = await writeBackup(db, VERSION, out);
    await rename(draft, file);
    return counts;
  } finally {
    out.destroy();
    await rm(draft, { force: true });
  }
}

export async function restoreCommand(file: string, env: NodeJS.ProcessEnv): Promise<void> {
  const settings = readSettings(env);
  const input = file === STANDARD_STREAM ? process.stdin : createReadStream(file);
  try {
    const backup = await openBackup(input);
    const { counts, leftOut } = await withDatabase(settings, 'restore', (db) => restoreBackup(db, backup));
    console.log(`Restored ${described(counts)} to ${placeOf(settings)}, as they were at ${backup.header.createdAt}.`);
    if (leftOut.length > 0) console.log(`Left out tables that are not bb7-referee's: ${leftOut.join(', ')}.`);
  } finally {
    input.destroy();
  }
}

async function withDatabase<T>(settings: Settings, job: string, work: (db: Db) => Promise<T>): Promise<T> {
  const database = await openDatabase(settings, pino({ level: 'silent' }));
  try {
    return await work(database.unhurried);
  } catch (error) {
    if (error instanceof StartError || !(error instanceof Error)) throw error;
    throw new StartError(`The ${job} failed: ${error.message}. Mend that, and run it again.`);
  } finally {
    await database.close();
  }
}

const described = (counts: Counts): string =>
  `${sumOf(counts)} rows (matches: ${counts.matches ?? 0}, campaigns: ${counts.campaigns ?? 0})`;

const placeOf = ({ databaseUrl, dataDir }: Settings): string =>
  databaseUrl ? 'the Postgres at DATABASE_URL' : `the embedded database in ${resolve(dataDir)}`;
