import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ADMIN_KEY, useReplica } from '../support/replica.js';

const replica = useReplica();

test.each(['rest-client.mjs', 'graphql-client.mjs', 'python_client.py'])('%s plays a whole match', async (name) => {
  const env = { BB7_KEY: ADMIN_KEY, PATH: process.env.PATH };
  const program = name.endsWith('.py') ? 'python3' : process.execPath;
  const { stdout } = await promisify(execFile)(program, [`examples/${name}`, replica.url], { env });

  const [, id, entries] = /^Match (\S+) ended \d+-\d+ after (\d+) entries\.\n$/.exec(stdout);
  const response = await fetch(`${replica.url}/v1/matches/${id}`, {
    headers: { authorization: `Bearer ${ADMIN_KEY}` },
  });
  expect(await response.json()).toMatchObject({
    seq: Number(entries),
    status: 'finished',
    result: { kind: 'played' },
    state: { half: 2, home: { turn: 8 }, away: { turn: 8 } },
  });
});
