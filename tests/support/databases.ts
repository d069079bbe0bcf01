import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { inject } from 'vitest';

/** Several replicas can share only a real Postgres. */
export const onPostgres = inject('postgresUrl') !== null;

/** The settings for an empty embedded database. */
export function newEmbeddedDatabase() {
  const directory = join(inject('scratch'), randomUUID());
  cpSync(join(inject('scratch'), 'template'), directory, { recursive: true });
  return { BB7_DATA_DIR: directory };
}

/** The settings for an empty database, of whichever kind the tests run on. */
export async function newDatabase() {
  if (!onPostgres) return newEmbeddedDatabase();
  const url = new URL(inject('postgresUrl'));
  const name = `bb7_test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(url.href);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  url.pathname = name;
  return { DATABASE_URL: url.href };
}
