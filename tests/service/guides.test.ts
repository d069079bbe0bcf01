/** Runs the commands and programs of the README and the docs, as they are written, against a real server. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { startReceiver, TO_LOOPBACK } from '../support/receiver.js';
import { ADMIN_KEY, useReplica } from '../support/replica.js';
import { sheetOf } from '../support/served-match.js';

const replica = useReplica({ BB7_GUEST_PLAY: 'on', ...TO_LOOPBACK });

function blocksOf(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'));
  return [...blocks].map(([, text]) => text.replace(/(http:\/\/)?(localhost|127\.0\.0\.1):3000/g, replica.url));
}

/** In a folder of its own, where `bb7` is the built command and the package can be imported. */
async function run(script, files = {}, env = {}) {
  const cwd = mkdtempSync(join(inject('scratch'), 'guide-'));
  for (const name of ['examples', 'dist', 'node_modules']) symlinkSync(resolve(name), join(cwd, name));
  for (const [name, text] of Object.entries({ 'package.json': readFileSync('package.json'), ...files }))
    writeFileSync(join(cwd, name), text);
  const { stdout } = await promisify(execFile)(
    'bash',
    ['-euo', 'pipefail', '-c', `bb7() { node dist/cli/main.js "$@"; }\n${script}`],
    {
      cwd,
      env: { PATH: process.env.PATH, BB7: replica.url, KEY: ADMIN_KEY, BB7_KEY: ADMIN_KEY, ...env },
      maxBuffer: 2 ** 24,
    },
  );
  return stdout;
}

test('the README plays the first decision of a match', async () => {
  expect(await run(blocksOf('README.md', 'sh')[1])).toMatch(/"id": "ready".*Waiting for away/s);
});

test('docs/tournaments.md runs a round, and ends with its NAF file', async () => {
  const output = await run(blocksOf('docs/tournaments.md', 'sh').join(''));
  expect(output).toMatch(/"errors": \[\].*Zoë\tRed Rippers\tbb7team_.*Table 4: .*upside down.*dropped.*Rank,Team/s);
  expect(output.match(/<game>/g)).toHaveLength(4);
});

test('docs/leagues.md takes a team from its game to the Draft', async () => {
  const output = await run(blocksOf('docs/leagues.md', 'sh').join(''));
  expect(output).toMatch(/will miss the next match.*star-roll:3 .*Choose his advance.*for the draft.*report-result/s);
});

test('docs/spreadsheets.md tries its own sheet of entrants', async () => {
  const { id } = await replica.admin.post('/v1/campaigns', { name: 'Cup' });
  const files = { 'entrants.csv': blocksOf('docs/spreadsheets.md', 'csv')[0] };
  const answer = JSON.parse(await run(blocksOf('docs/spreadsheets.md', 'sh')[0], files, { CAMPAIGN: id }));
  expect(answer).toMatchObject({ errors: [], entrants: [{ race: 'orc' }, { race: 'dwarf' }] });
});

test('docs/webhooks.md makes a webhook', async () => {
  const { url } = await startReceiver();
  const made = JSON.parse(await run(blocksOf('docs/webhooks.md', 'sh')[0].replace(/https:[^"]+/, url)));
  await replica.admin.delete(`/v1/webhooks/${made.id}`);
  expect(made).toMatchObject({ url, secret: expect.stringMatching(/^whsec_/) });
});

test('docs/export.md verifies an export with a kept hash, here and in Python', async () => {
  const { id, hash } = await replica.admin.post('/v1/matches', {
    home: { team: { preset: 'orc' } },
    away: { team: { preset: 'orc' } },
  });
  const files = { 'match.json': JSON.stringify(await replica.admin.get(`/v1/matches/${id}/export`)) };
  expect(await run(blocksOf('docs/export.md', 'sh').join('').replaceAll('41:9c1f…', `1:${hash}`), files)).toMatch(
    /^VALID/,
  );
});

test('docs/bots.md simulates, and plays a match with the engine', async () => {
  const commands = blocksOf('docs/bots.md', 'sh')
    .join('')
    .replace(/--matches \d+/g, '--matches 2');
  const files = { 'my-team.json': JSON.stringify(sheetOf(7)), 'bot.js': blocksOf('docs/bots.md', 'js')[0] };
  expect(await run(`${commands}node bot.js`, files)).toMatch(/%.*kind: 'played'/s);
});

test('docs/client.md plays a match with the typed client', async () => {
  const output = await run('node --import tsx client.ts', { 'client.ts': blocksOf('docs/client.md', 'ts').join('') });
  expect(output).toMatch(/The match ends.*\n(stale-seq|match-finished) /s);
});

test('docs/adjudication.md and docs/odds.md get their answers', async () => {
  const ruling = await replica.admin.post('/v1/adjudicate', JSON.parse(blocksOf('docs/adjudication.md', 'json')[0]));
  expect([ruling.state.home.players[0].status, ruling.state.away.players[0].status]).toEqual(['standing', 'prone']);
  const { success } = await replica.admin.post('/v1/odds', JSON.parse(blocksOf('docs/odds.md', 'json')[1]));
  expect(success).toMatchObject({ numerator: 25, denominator: 27 });
});
