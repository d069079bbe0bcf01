import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { XMLParser } from 'fast-xml-parser';
import { sql } from 'kysely';
import { expect, inject, onTestFinished, test } from 'vitest';
import { newDatabase, onPostgres } from '../support/databases.js';
import { ADMIN_KEY, startReplica } from '../support/replica.js';
import { openCampaign } from '../support/served-campaign.js';
import { asks, CONCEDE } from '../support/served-match.js';
import { eventually } from '../support/streams.js';

const node = (...args) => promisify(execFile)(process.execPath, args, { env: { BB7_KEY: ADMIN_KEY } });
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

async function started(env) {
  const replica = await startReplica(env);
  onTestFinished(replica.stop);
  return replica;
}

test('examples/season.mjs runs from a sheet to the NAF file, and every treasury and rating fits its ledger', async () => {
  const { url, admin } = await started(await newDatabase());
  const [naf, exported] = ['naf.xml', 'season.json'].map((name) => join(inject('scratch'), name));
  const { stdout } = await node('examples/season.mjs', url, naf, '2');
  const path = `/v1/campaigns/${/campaign (\S+)\.\n$/.exec(stdout)[1]}`;

  // Three Swiss rounds of four games, two semi-finals and a final.
  expect(new XMLParser().parse(readFileSync(naf)).nafReport.game).toHaveLength(15);
  const { items: teams } = await admin.get(`${path}/teams`);
  expect(teams).toHaveLength(8);
  for (const team of teams) {
    const { items: ledger } = await admin.get(`/v1/teams/${team.id}/ledger`);
    const { items: fixtures } = await admin.get(`${path}/fixtures?teamId=${team.id}`);
    const of = (type, cause) => ledger.filter((line) => line.type === type && line.cause === cause);
    const dice = of('rolled', 'winnings').map(({ text }) => Number(/rolled (\d)/.exec(text)[1]));
    const wins = fixtures.filter((fixture) => fixture[fixture.result.winner] === team.id).length;
    expect(dice).toHaveLength(fixtures.length);
    expect(total(of('treasury-changed', 'winnings').map(({ amount }) => amount))).toBe((total(dice) + wins) * 10);
    expect(total(ledger.map(({ amount }) => amount))).toBe(team.treasury);

    const staff = (team.assistantCoaches + team.cheerleaders + Number(team.apothecary)) * 50;
    const worth = total(team.players.map(({ cost }) => cost)) + staff + team.fanFactor * 20 + team.treasury;
    expect(team.rating).toBe(Math.floor(worth / 10) + 10 * total(team.players.map(({ rolls }) => rolls)));
    expect(ledger.at(-1)).toMatchObject({ treasury: team.treasury, rating: team.rating });
  }

  writeFileSync(exported, JSON.stringify(await admin.get(`${path}/export`)));
  expect((await node('dist/cli/main.js', 'verify', exported)).stdout).toMatch(/^VALID/);
});

test("a service that dies between the final whistle and the campaign's update pays once", async () => {
  const database = await newDatabase();
  const first = await startReplica(database);
  const campaign = await openCampaign(first.admin);
  const match = await campaign.match(await campaign.fixture());
  await match.playUntil(asks('turn'));
  // The update gets as far as its commit, and no further, for as long as this replica lives.
  const { db } = first.service;
  await sql`CREATE FUNCTION die() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE EXCEPTION ''killed''; END'`.execute(
    db,
  );
  await sql`CREATE CONSTRAINT TRIGGER killed AFTER INSERT ON campaign_entries INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION die()`.execute(
    db,
  );
  await match.away.post(match.actions, CONCEDE);
  await eventually(() => expect(first.logLines.join()).toContain('could not catch up'));
  await first.stop();

  const heirs = [await started(database), ...(onPostgres ? [await started(database)] : [])];
  await sql`DROP FUNCTION die CASCADE`.execute(heirs[0].service.db);
  const ledgers = await Promise.all(heirs.map(({ admin }) => admin.get(`${campaign.teams[0].path}/ledger`)));
  for (const { items } of ledgers)
    expect(items.filter(({ cause }) => cause === 'winnings').map(({ type }) => type)).toEqual([
      'rolled',
      'treasury-changed',
    ]);
});

test.runIf(onPostgres).each(['swiss', 'round-robin', 'knockout'])(
  'two replicas asked for the same %s round make one',
  async (format) => {
    const database = await newDatabase();
    const replicas = [await started(database), await started(database)];
    const stage = await (await openCampaign(replicas[0].admin, {}, 4)).stage(format);
    const answers = await Promise.all(
      replicas.map(({ admin }) => admin.send('POST', `${stage}/rounds`, { matches: true })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 422]);
    expect((await replicas[1].admin.get(stage)).roundIds).toHaveLength(1);
    expect((await replicas[1].admin.get('/v1/matches')).items).toHaveLength(2);
  },
);
