/** Holds today's code to what each release promised. Later releases may add fields, and may reword sentences. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { buildSchema, findBreakingChanges } from 'graphql';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { breakingChanges } from '../../scripts/breaking-changes.js';
import { surface } from '../../scripts/release-surface.js';
import { CAMPAIGN_FORMAT, readCampaignExport, verifyCampaign } from '../../src/campaigns/log/proof.js';
import { readExport } from '../../src/matches/proof/export-file.js';
import { verifyExport } from '../../src/matches/proof/verify.js';
import { VERSION } from '../../src/service/version.js';
import { newDatabase } from '../support/databases.js';
import { startReplica } from '../support/replica.js';
import { CONCEDE, matchAt } from '../support/served-match.js';

const RELEASES = readdirSync('tests/releases');
/** Sentences, and what today's rules offer. */
const MAY_CHANGE = ['text', 'summary', 'prompt', 'label', 'decision', 'offers'];

const textOf = (path) => readFileSync(path, 'utf8');
const unpacked = (path) => brotliDecompressSync(readFileSync(path));
const promisedIn = (answer) =>
  JSON.parse(JSON.stringify(answer), (name, value) => (MAY_CHANGE.includes(name) ? undefined : value));

test('the version in package.json has been frozen', () => {
  expect(RELEASES).toContain(VERSION);
});

describe.each(RELEASES)('release %s', (version) => {
  const kept = (name) => join('tests/releases', version, name);
  const samples = JSON.parse(unpacked(kept('samples.json.br')));
  const signingKeys = samples.answers.find(({ path }) => path === '/signing-keys').answer;
  const trustedKeys = signingKeys.items.map(({ publicKey }) => publicKey);

  function expectVerified(file) {
    const { checks, problems } =
      file.format === CAMPAIGN_FORMAT
        ? verifyCampaign({ ...readCampaignExport(file), trustedKeys })
        : verifyExport({ ...readExport(file), trustedKeys });
    // A rule that has been corrected since is no break.
    expect(problems.filter(({ code }) => code !== 'rules-differ')).toEqual([]);
    expect(checks).toMatchObject({ integrity: true, anchored: true });
  }

  test('no REST client breaks', () => {
    const [was, now] = [kept('openapi.json'), 'openapi/openapi.json'].map((path) => JSON.parse(textOf(path)));
    expect(breakingChanges(was, now)).toEqual([]);
  });

  test('no GraphQL client breaks', () => {
    const [was, now] = [kept('schema.graphql'), 'schema/schema.graphql'].map((path) => buildSchema(textOf(path)));
    expect(findBreakingChanges(was, now)).toEqual([]);
  });

  test('no flag, setting, error code, library export or catalogue id is gone', () => {
    const [promised, now] = [textOf(kept('surface.txt')).trim().split('\n'), surface()];
    expect(promised.filter((line) => !now.includes(line))).toEqual([]);
  });

  test.each(readdirSync(kept('.')).filter((name) => name.startsWith('export-')))('%s verifies', (name) => {
    expectVerified(JSON.parse(unpacked(kept(name))));
  });

  const STORES = {
    async backup() {
      const env = await newDatabase();
      execFileSync(process.execPath, ['dist/cli/main.js', 'restore', kept('backup.bb7')], { env });
      return env;
    },
    'data directory'() {
      const directory = mkdtempSync(join(inject('scratch'), 'release-'));
      execFileSync('tar', ['-x', '-f', '-', '-C', directory], { input: unpacked(kept('data-directory.tar.br')) });
      return { BB7_DATA_DIR: directory };
    },
  };

  // These run in order, since each plays on from where the last left off.
  describe.each(Object.keys(STORES))('its %s', (store) => {
    let replica = null;
    let organiser = null;
    beforeAll(async () => {
      replica = await startReplica(await STORES[store]());
      organiser = replica.admin.as(samples.key);
    });
    afterAll(() => replica.stop());

    test('gives the answers that it gave then, to the same keys and tokens', async () => {
      for (const { path, token, answer } of samples.answers)
        expect(await organiser.as(token).get(`/v1${path}`), path).toMatchObject(promisedIn(answer));
    });

    test('plays on from the middle of each activation, and the matches verify', async () => {
      for (const live of samples.live) {
        const match = matchAt(organiser, live);
        const { seq } = await match.deciding();
        for (let step = 0; step < 5; step++) await match.step();
        const end = await match.away.post(match.actions, CONCEDE);
        expect(end.status).toBe('finished');
        expect(end.seq).toBeGreaterThanOrEqual(seq + 6);
        expectVerified(await organiser.get(`${match.path}/export`));
      }
    });

    test('goes on to the next round of its campaign, which verifies', async () => {
      for (const { id, token } of samples.teams) {
        const [coach, path] = [organiser.as(token), `/v1/teams/${id}`];
        for (let team = await coach.get(path); team.decision; team = await coach.get(path))
          await coach.post(`${path}/actions`, { action: team.decision.default });
      }
      const { number, fixtures } = await organiser.post(`/v1/stages/${samples.stageId}/rounds`, {});
      expect([number, fixtures.length]).toEqual([2, Math.ceil(samples.teams.length / 2)]);
      expectVerified(await organiser.get(`/v1${samples.campaign}/export`));
    });
  });
});
