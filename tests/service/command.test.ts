/** The built command, in a process of its own. */
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { clientOf } from '../support/client.js';
import { newDatabase, newEmbeddedDatabase, onPostgres } from '../support/databases.js';
import { asks, matchAt, openMatch, TEAMS, upTo } from '../support/served-match.js';
import { ENTRIES, eventually, openSocket, openStream, subscribe } from '../support/streams.js';

function launch(env) {
  const child = spawn(process.execPath, ['dist/cli/main.js', 'serve'], { env: { PORT: '0', ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].on('data', (text) => (output[name] += text));
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  const end = (signal) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => end('SIGKILL'));
  return { output, exited, end };
}

async function serve(env) {
  const { output, end } = launch(env);
  await eventually(() => expect(output.stdout + output.stderr).toContain('curl '));
  const welcome = output.stdout;
  return { welcome, end, url: /listening on (\S+)/.exec(welcome)[1], key: /bb7key_[\w-]+/.exec(welcome)?.[0] };
}

/** Runs the printed request as a user would paste it. */
async function tryCurl({ welcome }, env) {
  const line = welcome.slice(welcome.indexOf('curl '));
  return JSON.parse((await promisify(exec)(line, { env: { PATH: process.env.PATH, ...env } })).stdout);
}

const NEW_MATCH = { seq: 1, bots: { away: 'coach' } };

test('on the embedded database: one key, one process, and nothing lost in a crash', async () => {
  const database = newEmbeddedDatabase();
  const first = await serve(database);
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(first.welcome).toMatch(/Guest play +on/);
  expect(await tryCurl(first)).toMatchObject(NEW_MATCH);

  const refused = await launch(database).exited;
  expect(refused).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/^Another process is using/) });

  const before = await openMatch(clientOf(first.url, first.key));
  const { seq, hash } = await before.playUntil(asks('turn'));
  await first.end('SIGKILL');

  const second = await serve(database);
  expect(second.key).toBeUndefined();
  expect(await tryCurl(second)).toMatchObject(NEW_MATCH);
  const organiser = clientOf(second.url, first.key);
  expect(await organiser.get(before.path)).toMatchObject({ seq, hash });
  expect((await matchAt(organiser, before.created).step()).seq).toBe(seq + 1);
});

test('with BB7_ADMIN_KEY it prints no key, and SIGTERM ends it cleanly with readers and bots at work', async () => {
  const BB7_ADMIN_KEY = 'a-key-of-the-operator';
  const server = await serve({ ...(await newDatabase()), BB7_ADMIN_KEY });
  expect(server.key).toBeUndefined();
  expect(server.welcome).not.toContain(BB7_ADMIN_KEY);
  expect(await tryCurl(server, { BB7_ADMIN_KEY })).toMatchObject(NEW_MATCH);

  const organiser = clientOf(server.url, BB7_ADMIN_KEY);
  const match = await openMatch(organiser);
  const stream = await openStream(match.home, `${match.path}/stream`);
  const socket = openSocket(server.url, { headers: match.home.credential });
  const { results } = subscribe(socket, ENTRIES, { id: match.id });
  await eventually(() => expect(results).toHaveLength(1));
  await openMatch(organiser, { home: { ...TEAMS.home, bot: 'random' }, away: { ...TEAMS.away, bot: 'random' } });

  expect(await server.end('SIGTERM')).toEqual({ code: 0, stdout: server.welcome, stderr: '' });
  expect(await stream.take()).toHaveLength(1);
});

test.runIf(onPostgres)('replicas that start together on an empty database print one key, which all take', async () => {
  const database = await newDatabase();
  const servers = await Promise.all(upTo(3).map(() => serve(database)));
  const keys = servers.flatMap(({ key }) => key ?? []);
  expect(keys).toHaveLength(1);
  const { created } = await openMatch(clientOf(servers[0].url, keys[0]));
  for (const [index, { url, welcome }] of servers.entries()) {
    expect(welcome).toMatch(/Guest play +off/);
    expect((await matchAt(clientOf(url), created).step()).seq).toBe(index + 2);
    expect((await clientOf(url, keys[0]).get('/v1/matches')).items).toHaveLength(1);
  }
});

describe('it says in one line why it cannot start', () => {
  async function expectRefusal(env, setting) {
    const { code, stdout, stderr } = await launch(env).exited;
    expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
      code: 1,
      stdout: '',
      lines: [expect.stringContaining(setting)],
    });
    expect(stderr).not.toContain('hunter2');
  }

  test('with a bad setting', () => expectRefusal({ PORT: 'http' }, 'PORT'));

  test('with no database where DATABASE_URL says', () => {
    const nowhere = encodeURIComponent(join(inject('scratch'), 'nowhere'));
    return expectRefusal({ DATABASE_URL: `postgres://bb7:hunter2@localhost/bb7?host=${nowhere}` }, 'DATABASE_URL');
  });

  test('with its port taken', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    onTestFinished(() => squatter.close());
    await expectRefusal({ ...(await newDatabase()), PORT: String(squatter.address().port) }, 'PORT');
  });
});
