// Keeps what this release promises in tests/releases/<version>: its schemas, and data that it has stored. Run it once,
// after `npm run build`, as the last step before a release. tests/service/releases.test.ts holds later code to it.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { pino } from 'pino';
import { buildServer } from '../src/api/server.js';
import { openService } from '../src/service/service.js';
import { readSettings } from '../src/service/settings.js';
import { VERSION } from '../src/service/version.js';
import { storeSamples } from './release-samples.js';
import { surface } from './release-surface.js';

const folder = join('tests/releases', VERSION);
if (existsSync(folder)) throw new Error(`${folder} exists, and a release never changes. Raise the version first.`);
const data = mkdtempSync(join(tmpdir(), 'bb7-release-'));
const env = { BB7_DATA_DIR: data, BB7_ADMIN_KEY: 'a-key-that-is-used-once', BB7_RATE_LIMIT: '0' };

const app = await buildServer(await openService(readSettings(env), pino({ level: 'error' })));
const { exports, ...samples } = await storeSamples(await app.listen({ host: '127.0.0.1', port: 0 }), env.BB7_ADMIN_KEY);
await app.close();

mkdirSync(folder, { recursive: true });
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
const keep = (name, bytes) => writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes, { params }));
copyFileSync('openapi/openapi.json', join(folder, 'openapi.json'));
copyFileSync('schema/schema.graphql', join(folder, 'schema.graphql'));
writeFileSync(join(folder, 'surface.txt'), `${surface().join('\n')}\n`);
keep('samples.json', JSON.stringify(samples));
for (const [name, file] of Object.entries(exports)) keep(`export-${name}.json`, JSON.stringify(file));
execFileSync(process.execPath, ['dist/cli/main.js', 'backup', join(folder, 'backup.bb7')], { env });
keep(
  'data-directory.tar',
  execFileSync('tar', ['-c', '--owner=0', '--group=0', '--numeric-owner', '-C', data, 'pgdata'], {
    maxBuffer: 2 ** 30,
  }),
);
rmSync(data, { recursive: true });
console.log(`Commit ${folder}.`);
