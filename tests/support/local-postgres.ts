import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const output = (command, ...args) => spawnSync(command, args, { encoding: 'utf8' }).stdout?.trim() ?? '';

/** A directory with the server binaries of Postgres 15 or later, if this machine has one. */
export function postgresBinaries() {
  if (process.platform === 'win32') return undefined;
  const debian = existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [];
  const places = [
    output('pg_config', '--bindir'),
    ...debian.map((version) => `/usr/lib/postgresql/${version}/bin`),
    ...process.env.PATH.split(delimiter),
  ];
  return places.find(
    (place) =>
      existsSync(join(place, 'initdb')) && Number(/\d+/.exec(output(join(place, 'postgres'), '--version'))) >= 15,
  );
}

/** A throwaway cluster that listens only on a socket in its own directory. It skips fsync unless it is `durable`. */
export async function startCluster(binaries, { durable = false } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'bb7-pg-'));
  // Postgres refuses to run as root.
  const user =
    process.getuid() === 0
      ? { uid: Number(output('id', '-u', 'nobody')), gid: Number(output('id', '-g', 'nobody')) }
      : {};
  if (user.uid) chownSync(directory, user.uid, user.gid);
  const options = { ...user, cwd: directory, encoding: 'utf8' };

  const made = spawnSync(
    join(binaries, 'initdb'),
    ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'],
    options,
  );
  if (made.status !== 0) throw new Error(`initdb failed: ${made.stderr ?? made.error}`);
  const flags = [
    '-D',
    'data',
    ...(durable ? [] : ['-F']),
    '-k',
    directory,
    '-p',
    '5432',
    '-c',
    'listen_addresses=',
    '-c',
    'max_connections=400',
  ];
  const server = spawn(join(binaries, 'postgres'), flags, { ...options, stdio: 'ignore' });
  const exited = once(server, 'exit');
  const url = `postgres://postgres@localhost:5432/postgres?host=${encodeURIComponent(directory)}`;

  const stop = async () => {
    server.kill('SIGINT');
    await exited;
    rmSync(directory, { recursive: true, force: true });
  };
  for (let tries = 0; tries < 300; tries++) {
    const client = new pg.Client(url);
    if (
      await client.connect().then(
        () => true,
        () => false,
      )
    )
      return client.end().then(() => ({ url, stop }));
    await sleep(100);
  }
  await stop();
  throw new Error('the temporary Postgres did not start');
}
