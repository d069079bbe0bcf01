import { once } from 'node:events';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { withKey } from '../support/client.js';
import { newDatabase } from '../support/databases.js';
import { startReplica } from '../support/replica.js';
import { matchAt, openMatch, READY, TEAMS } from '../support/served-match.js';
import { ENTRIES, eventually, openSocket, openStream, subscribe } from '../support/streams.js';

test('a replica that stops lets its readers go, and the next one takes up the bot, the tokens and the retries', async () => {
  const database = await newDatabase();
  const first = await startReplica(database);
  const before = await openMatch(first.admin, { away: { ...TEAMS.away, bot: 'random' } });
  const stream = await openStream(before.home, `${before.path}/stream`);
  const socket = openSocket(first.url, { headers: before.home.credential });
  const { results, ended } = subscribe(socket, ENTRIES, { id: before.id });

  // So that the replica stops while the bot still owes its answer.
  await sql`ALTER TABLE match_entries ADD CONSTRAINT hold_the_bot CHECK (seq < 3)`.execute(first.service.db);
  const answer = await before.home.post(before.actions, READY, withKey('k'));
  await eventually(() => expect(results).toHaveLength(2));
  // Browsers open connections before they need them.
  const silent = connect(Number(new URL(first.url).port), '127.0.0.1');
  await once(silent, 'connect');
  const stopped = first.stop();
  await eventually(() => expect(silent.destroyed).toBe(true));
  await stopped;

  expect(await stream.take()).toContainEqual(answer.entry);
  // A subscription that merely completed would say that the match is over.
  expect((await ended).code).toBe(1001);

  const second = await startReplica(database);
  onTestFinished(second.stop);
  const after = matchAt(second.admin, before.created);
  expect(await after.home.post(after.actions, READY, withKey('k'))).toEqual(answer);
  await sql`ALTER TABLE match_entries DROP CONSTRAINT hold_the_bot`.execute(second.service.db);
  await eventually(async () => expect((await after.home.get(after.path)).decision.side).toBe('home'));
  expect((await after.log())[2].by).toEqual({ kind: 'bot', side: 'away' });
});
