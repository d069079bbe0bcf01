// Installs the last commit outside the checkout, from a tarball and from a git URL, and uses it as its users would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { name, version, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'bb7-package-'));
// `npm run` hands this checkout's settings down, and a user has none of them.
const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !/^(npm_|DATABASE_URL|BB7_)/.test(key)));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8' });

const PROGRAM = `
import { createClient, unwrap } from '${name}/client';
import { createMatch } from '${name}/engine';

const team = { preset: 'orc' };
const offline = createMatch({ seed: 1, home: { team }, away: { team } });
while (offline.deciding) offline.apply(offline.suggest('coach'));
// @ts-expect-error: without real types, this would pass.
offline.noSuchField;

const api = createClient({ baseUrl: process.argv[2] });
const side = { team, bot: 'coach' as const };
const { id, tokens } = await unwrap(api.POST('/v1/matches', { body: { options: { turnsPerHalf: 1 }, home: side, away: side } }));
// @ts-expect-error: likewise.
tokens.noSuchSeat;
let last = '';
for await (const { events } of api.as(tokens.spectator).entries(id)) last = events.at(-1)?.type ?? last;
console.log(offline.result?.kind, last);
`;

async function check(way, source) {
  const home = join(scratch, way);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{"type":"module"}');
  writeFileSync(join(home, 'program.ts'), PROGRAM);
  const tools = ['typescript', '@types/node'].map((tool) => `${tool}@${devDependencies[tool]}`);
  run(home, 'npm', 'install', '--no-audit', '--no-fund', source, ...tools);
  run(home, 'npx', 'tsc', '--strict', '--module', 'nodenext', '--target', 'es2022', 'program.ts');

  const server = spawn(join(home, 'node_modules/.bin/bb7'), ['serve'], {
    cwd: home,
    env: { ...env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const url = await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => String(text).replace(/listening on (\S+)/, (_, address) => resolve(address)));
      exited.then(() => reject(new Error('bb7 serve did not start')));
    });
    for (const [path, text] of Object.entries({ '/': 'main.js', '/web/main.js': 'v1/matches', '/docs': 'swagger' }))
      assert.match(await (await fetch(url + path)).text(), new RegExp(text));
    assert.equal(run(home, 'node', 'program.js', url), 'played match-ended\n');
  } finally {
    server.kill();
    await exited;
  }
  console.log(`Installed from a ${way} on Node ${process.version}: it serves, and both exports work with their types.`);
}

try {
  const clone = join(scratch, 'clone');
  run(scratch, 'git', 'clone', '--quiet', root, clone);
  await check('git-url', `git+${pathToFileURL(clone)}`);
  run(clone, 'npm', 'pack', '--silent');
  await check('tarball', join(clone, `${name}-${version}.tgz`));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
