/** Runs the commands of docs/disputes.md, and holds the page to their answers. `vitest -u` writes new answers into it. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test, vi } from 'vitest';
import { verifyCommand } from '../../src/cli/verify.js';
import { newOrganiser, useReplica } from '../support/replica.js';

const replica = useReplica();
const folder = mkdtempSync(join(tmpdir(), 'bb7-dispute-'));
afterAll(() => rmSync(folder, { recursive: true }));

const saved = (name) => readFileSync(join(folder, name), 'utf8');
const withoutIdsOrTimes = (text) =>
  text.replace(/[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g, 'ID').replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');

function verify(file, keys) {
  const changed = JSON.parse(saved('match.json'));
  changed.entries[154].events.find((event) => event.for === 'dodge').values = [6];
  writeFileSync(join(folder, 'changed.json'), JSON.stringify(changed));

  const print = vi.spyOn(console, 'log').mockImplementation(() => {});
  verifyCommand(join(folder, file), { key: [join(folder, keys)] });
  const printed = `${print.mock.calls.join('\n')}\n`;
  print.mockRestore();
  return printed;
}

async function run(command, commissioner, matchId) {
  const checking = /^node dist\/cli\/main.js verify (\S+) --key (\S+)$/.exec(command);
  if (checking) return verify(checking[1], checking[2]);

  const [, method, path, body, file] = /^(get|post) "(.+?)"(?: '(.+)')?(?: > (\S+))?$/.exec(command);
  const filled = path.replace('$MATCH', matchId).replace('$FORK', () => JSON.parse(saved('fork.json')).id);
  const headers = { ...commissioner.credential, 'content-type': 'application/json' };
  const response = await fetch(`${replica.url}/v1/${filled}`, { method, headers, body });
  const answer = await response.text();
  expect(response.ok, `${command}: ${answer.slice(0, 300)}`).toBe(true);
  if (file) writeFileSync(join(folder, file), answer);
  return file ? '' : answer;
}

test('docs/disputes.md and its picture show what the service gives', async () => {
  const commissioner = await newOrganiser(replica, ['read', 'play', 'rule']);
  const { stdout } = await promisify(execFile)(process.execPath, ['examples/disputed-match.mjs', replica.url], {
    env: { BB7_KEY: commissioner.token },
  });

  const parts = readFileSync('docs/disputes.md', 'utf8').split(/(?<=^```console\n)(.*?)(?=^```$)/ms);
  for (let block = 1; block < parts.length; block += 2) {
    let session = '';
    for (const [line, command] of parts[block].matchAll(/^\$ (.+)\n/gm))
      session += line + (await run(command, commissioner, stdout.trim()));
    if (withoutIdsOrTimes(session) !== withoutIdsOrTimes(parts[block])) parts[block] = session;
  }
  const page = parts.join('');

  // The prose leans on these, so new answers must not lose them.
  expect(page).toMatch(/pick-up roll for Hob \(home-4\) is 3 on a D6. It needs 3 or more/);
  expect(page).toMatch(/dodge roll for Hob \(home-4\) is 3 on a D6. It needs 4 or more.*tackle zone of Zog/);
  expect(page).toMatch(/verify match.json.*\nVALID\n/);
  expect(page).toMatch(/verify changed.json.*\nNOT VALID\n[^`]*Entry 155/);
  await expect(page).toMatchFileSnapshot('../../docs/disputes.md');
  await expect(saved('dispute.svg')).toMatchFileSnapshot('../../docs/images/dispute.svg');
}, 60_000);
