/** A one-day tournament as its organiser runs it, with a spreadsheet at each end. */
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { newOrganiser, useReplica } from '../support/replica.js';
import { download } from '../support/served-campaign.js';

const replica = useReplica();

const SIGN_UPS = `Spring Cup sign-ups;;;;;;
;;;;;;
Timestamp;Player ;Team Name;Team;NAF Nr;Email;Paid?
1/3;Zoë ;Red Rippers;Orcs;12345;zoe@example.com;yes
1/3;Bo;;dwarves;;;
1/3;Priya;"Rats; Sump";SKAVEN;#23456;;yes
1/3;Marek;BYE;Shambling Undead;n/a;;
1/3;Inès;=Leaf Blowers;Elves;34567;;
;;;;;;
2/3;Tom;Accounts;Human ;-;;
2/3;Tom;Payable;Humans;;;
2/3;Yuki;Cold Callers;Norse;45678;;
2/3;Ola;Dust & <Bones>;Tomb Kings;;;
2/3;Ana;Bo;Zons;;;
2/3;Bram;Slag Heap;Chorfs;;;
3/3;Cy;;Orc;;;
3/3;Di;;orks;;;
3/3;Ed;Pie Eaters;Flings;TBC;;
3/3;Flo;Fangs;Vampires;;;
3/3;Gus;Dry Rot;Nurgle;;;
3/3;Hal;Scales;Lizardmen;;;
`.replaceAll('\n', '\r\n');

const rowsOf = (text) => parse(text, { bom: true, columns: true });

test('17 entrants play five Swiss rounds, with a drop, a late entry and a corrected result', async () => {
  const desk = await newOrganiser(replica, ['read', 'organise', 'rule']);
  const send = async (path, text, encoding?) =>
    (await desk.send('POST', path, Buffer.from(text, encoding), { 'content-type': 'text/csv' })).body;
  const settings = { name: 'Spring Cup', progression: 'resurrection', dice: { mode: 'seeded', seed: 'cup' } };
  const cup = `/v1/campaigns/${(await desk.post('/v1/campaigns', settings)).id}`;

  const { errors } = await send(`${cup}/teams/import?dryRun=true`, SIGN_UPS, 'latin1');
  expect(errors.map(({ row, column }) => `${row} ${column}`)).toEqual(['8 Team', '18 NAF Nr']);
  const mended = SIGN_UPS.replace(';Elves', ';Wood Elves').replace('TBC', '');
  const { teams } = await send(`${cup}/teams/import`, mended, 'latin1');
  expect(teams).toHaveLength(17);
  const { id: stageId } = await desk.post(`${cup}/stages`, { format: 'swiss', rounds: 5 });
  const stage = `/v1/stages/${stageId}`;
  const leaver = teams[0].id;

  /** The organiser's own record, by fixture. */
  const slips = new Map();
  for (const number of [1, 2, 3, 4, 5]) {
    if (number === 4) {
      const late = await send(`${cup}/teams/import`, `${mended}4/3;Ivo;Stragglers;Ogres;56789;;\r\n`, 'latin1');
      expect(late.teams).toHaveLength(1);
      teams.push(...late.teams);
      await desk.post(`/v1/teams/${late.teams[0].id}/adjustments`, { points: 3, reason: 'Three draws.' });
    }
    const { fixtures } = await desk.post(`${stage}/rounds`, { number });
    // 17 teams, then 16 from the drop until the late entry. So rounds 1, 2, 4 and 5 have a bye.
    expect(fixtures).toHaveLength(number === 3 ? 8 : 9);
    for (const { id, home, away, table } of fixtures)
      slips.set(id, { home, away, score: away ? [(table + number) % 4, table % 3] : [2, 0] });

    const sheet = rowsOf((await download(desk, `${cup}/export/results?stageId=${stageId}`)).text);
    for (const row of sheet.filter(({ Kind }) => Kind === ''))
      [row['Home touchdowns'], row['Away touchdowns']] = slips.get(row['Fixture id']).score;
    expect((await send(`${stage}/results/import`, stringify(sheet, { header: true }))).fixtures).toHaveLength(8);

    if (number === 2) await desk.post(`/v1/teams/${leaver}/actions`, { action: { type: 'drop' } });
    if (number === 3) {
      const [id, slip] = [...slips][0];
      expect(slip.score).toEqual([2, 1]);
      slip.score = [1, 2];
      const result = { home: { touchdowns: 1 }, away: { touchdowns: 2 } };
      const { notUndone } = await desk.post(`/v1/fixtures/${id}/corrections`, { result, reason: 'Upside down.' });
      expect(notUndone).toEqual([expect.stringContaining('Round 2 was paired on the earlier result')]);
    }
  }
  expect((await desk.refused.post(`${stage}/rounds`, {})).detail).toMatch(/Round 5 was the last/);

  // Nobody met twice, and nobody had two byes.
  const games = [...slips.values()];
  expect(new Set(games.map(({ home, away }) => [home, away].sort().join())).size).toBe(44);

  const gamesOf = (id) => [
    ...games.filter(({ home }) => home === id).map(({ away, score: [own, other] }) => [away, own - other]),
    ...games.filter(({ away }) => away === id).map(({ home, score: [other, own] }) => [home, own - other]),
  ];
  const total = (id, worth) => gamesOf(id).reduce((sum, game) => sum + worth(game), 0);
  const points = (id) => total(id, ([, lead]) => (lead > 0 ? 3 : Number(lead === 0))) + (id === teams[17].id ? 3 : 0);
  const figures = (id) => [points(id), total(id, ([them]) => (them ? points(them) : 0)), total(id, ([, lead]) => lead)];
  const table = rowsOf((await download(desk, `${cup}/export/standings`)).text);
  const printed = table.map((row) => [row.Points, row['Opponents Points'], row['Net Touchdowns']].map(Number));
  expect(printed).toEqual(table.map((row) => figures(row['Team id'])));
  expect(printed).toEqual(teams.map(({ id }) => figures(id)).sort((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]));
  expect(table.find(({ Coach }) => Coach === 'Zoë')).toMatchObject({ Status: 'dropped', Played: '2' });
  expect(table.find(({ Coach }) => Coach === 'Ivo')).toMatchObject({ Played: '2', 'Of which adjustments': '3' });
  expect(table.find(({ Coach }) => Coach === 'Inès').Team).toBe("'=Leaf Blowers");
  expect(await desk.get(stage)).toMatchObject({ status: 'finished', winner: table[0]['Team id'] });

  const { text: naf } = await download(desk, `${cup}/export/naf?organiser=Zoe`);
  const scored = [...naf.matchAll(/<touchDowns>(\d+)</g)].map(([, count]) => Number(count));
  expect(scored).toEqual(games.filter(({ away }) => away).flatMap(({ score }) => score));
  expect([...new Set(naf.match(/(?<=<number>)\d+/g))].sort()).toEqual([
    '12345',
    '23456',
    '34567',
    '45678',
    '56789',
    '9',
  ]);
  expect(naf).not.toContain('@');
});
