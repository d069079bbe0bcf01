import { createHmac, hash } from 'node:crypto';
import canonicalize from 'canonicalize';
import { describe, expect, test } from 'vitest';
import { verifyCampaign } from '../../src/campaigns/log/proof.js';
import { withKey } from '../support/client.js';
import { score } from '../support/league.js';
import { useReplica } from '../support/replica.js';
import { download, openCampaign, upload } from '../support/served-campaign.js';

const replica = useReplica();
const tournament = (count) => openCampaign(replica.admin, { progression: 'resurrection' }, count);
const send = async (path, text) => (await upload(replica.admin, path, text)).body;

describe('a sheet of entrants', () => {
  const SHEET = 'Sign-ups\nCoach;Team Name;Race;Email\nZoë;=Rippers;Orcs;zoe@example.com\nBo;;dwarves;\n';

  test('is tried first, taken whole or not at all, and may be sent again as it grows', async () => {
    const { path } = await tournament(0);
    const faulty = `${SHEET}Cy;;Elves;\nBo;;Dwarf;\n`;
    const tried = await send(`${path}/teams/import?dryRun=true`, faulty);
    expect([tried.entrants.length, tried.errors.map(({ row }) => row), tried.teams]).toEqual([3, [5, 6], []]);
    expect(await send(`${path}/teams/import`, faulty)).toMatchObject({ code: 'illegal-import', rows: tried.errors });
    expect((await replica.admin.get(path)).seq).toBe(1);

    const taken = await send(`${path}/teams/import`, Buffer.from(SHEET, 'latin1'));
    expect(taken.teams).toMatchObject([
      { coach: { name: 'Zoë' }, name: '=Rippers', race: 'orc', rating: 60 },
      { race: 'dwarf' },
    ]);
    expect(JSON.stringify(taken)).not.toContain('example.com');
    const grown = { csv: `${SHEET}Cy;;Wood Elves;\n` };
    const again = await replica.admin.post(`${path}/teams/import`, grown, withKey('grown'));
    expect([again.entrants.map(({ known }) => known), again.teams.length]).toEqual([[true, true, false], 1]);
    expect(await replica.admin.post(`${path}/teams/import`, grown, withKey('grown'))).toEqual(again);
    expect((await download(replica.admin, `${path}/standings`, { accept: 'text/csv' })).text).toContain("'=Rippers");
  });

  test('has a doubtful column named, and settled by a parameter', async () => {
    const { path } = await tournament(0);
    const sheet = 'Who,Side\nAda,Orc\n';
    expect((await send(`${path}/teams/import`, sheet)).code).toBe('illegal-import');
    expect((await send(`${path}/teams/import?coachColumn=Who&raceColumn=Side`, sheet)).teams).toHaveLength(1);
  });

  test('goes to no other route', async () => {
    expect((await send('/v1/campaigns', 'name\nCup')).code).toBe('unsupported-media-type');
  });
});

describe('a sheet of results', () => {
  const HEAD = 'Round,Home,Away,Home touchdowns,Away touchdowns\n';

  test('pairs the rounds that it brings, leaves empty scores unplayed, and reads back from the export', async () => {
    const campaign = await tournament(3);
    const stage = await campaign.stage('swiss');
    const sheet = `${HEAD}1,coach 1,Team 2,2,1\n1,Coach 3,BYE,,\n2,Coach 3,Coach 1,,\n2,BYE,Coach 2,,\n`;
    expect((await send(`${stage}/results/import?dryRun=true`, sheet)).fixtures).toHaveLength(4);
    expect((await replica.admin.get(stage)).roundIds).toEqual([]);
    const { fixtures } = await send(`${stage}/results/import`, sheet);
    expect(fixtures.map(({ result }) => result?.kind)).toEqual(['played', 'bye', undefined, 'bye']);

    const { type, text } = await download(replica.admin, `${campaign.path}/export/results`);
    expect(type).toBe('text/csv; charset=utf-8');
    expect((await send(`${stage}/results/import`, text)).fixtures).toEqual([]);
    const [{ result }] = (await send(`${stage}/results/import`, `${HEAD}2,Team 1,Team 3,0,4\n`)).fixtures;
    expect(result).toMatchObject({ reported: true, home: { touchdowns: 4 }, away: { touchdowns: 0 } });
  });

  test('names each row that it cannot take', async () => {
    const campaign = await tournament(4);
    const stage = await campaign.stage('swiss');
    await send(`${stage}/results/import`, `${HEAD}1,Team 1,Team 2,1,0\n1,Team 3,Team 4,,\n`);
    const details = async (rows) =>
      (await send(`${stage}/results/import?dryRun=true`, HEAD + rows)).errors.map(
        ({ row, detail }) => `${row} ${detail}`,
      );
    expect(await details('1,Team 9,Team 2,1,0\n')).toEqual([expect.stringMatching(/^2 No team or coach/)]);
    expect(await details('1,Team 1,Team 2,1,1\n1,Team 1,Team 3,1,0\n3,Team 1,Team 4,1,0\n')).toEqual([
      expect.stringMatching(/^2 .*correction/),
      expect.stringMatching(/^3 There is no further fixture/),
      expect.stringMatching(/^4 Round 2 must be paired/),
    ]);
  });
});

describe("a campaign's export", () => {
  async function exported() {
    const campaign = await openCampaign(replica.admin);
    const [{ path }] = campaign.teams;
    await replica.admin.post(`${await campaign.fixture()}/result`, score(1, 0));
    await replica.admin.post(`${path}/actions`, { action: { type: 'star-roll', number: 1, nonce: 'mine' } });
    return replica.admin.get(`${campaign.path}/export`);
  }

  /** What a forger with his own key would do after a change. The signature is left out of account. */
  function rechained(file) {
    let previous = file.campaignId;
    for (const entry of file.entries) {
      const { hash: _, ...body } = entry;
      previous = hash('sha256', previous + canonicalize(body));
      entry.hash = previous;
    }
    const value = replica.service.signingKey.sign(
      ['bb7-campaign', file.campaignId, file.entries.length, previous].join('\n'),
    );
    return { ...file, signature: { ...file.signature, hash: previous, value } };
  }

  test('has dice that follow from a secret which was committed to before, as the docs derive them', async () => {
    const file = await exported();
    const [before, last] = file.entries.filter(({ dice }) => dice).slice(-2);
    expect(hash('sha256', last.dice.secret)).toBe(before.dice.commitment);
    const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
    const prefix = ['mine', '', 'campaign'].flatMap((text) => [word(text.length), Buffer.from(text)]);
    const die = (number) =>
      (createHmac('sha256', last.dice.secret)
        .update(Buffer.concat([...prefix, word(0), word(number)]))
        .digest()
        .readUInt32BE(0) %
        6) +
      1;
    expect(last.events[0].values).toEqual([die(0), die(1)]);
    expect(await replica.admin.post('/v1/campaigns/verify', file)).toMatchObject({
      valid: true,
      checks: { dice: true, anchored: true },
    });
  });

  test('fails at the entry that was changed, also when its chain and signature are made anew', async () => {
    const file = await exported();
    const seq = file.entries.length - 1;
    const forged = (type, change) => {
      const copy = structuredClone(file);
      change(copy.entries[seq - 1].events.find((event) => event.type === type));
      return copy;
    };
    const richer = () => forged('treasury-changed', (event) => Object.assign(event, { amount: event.amount + 10 }));
    const luckier = () => forged('rolled', (event) => Object.assign(event, { values: [(event.values[0] % 6) + 1] }));
    const first = (each) => verifyCampaign(each).problems[0];
    expect(first(richer())).toMatchObject({ seq, code: 'entry-changed' });
    expect(first(rechained(richer()))).toMatchObject({ seq, code: 'rules-differ' });
    expect(first(rechained(luckier()))).toMatchObject({ seq, code: 'die-changed' });
    expect(first({ ...file, entries: file.entries.slice(0, -1) }).code).toBe('bad-signature');
    expect((await replica.admin.refused.post('/v1/campaigns/verify', { ...file, formatVersion: 2 })).code).toBe(
      'newer-format',
    );
  });
});
