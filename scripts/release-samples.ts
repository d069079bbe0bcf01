// Fills a service with one of each kind of thing that a user can store, and notes what it answers about them.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { brawler } from '../tests/support/served-match.js';

export async function storeSamples(url, adminKey) {
  async function call(token, path, body = undefined) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(`${url}/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
  const { id: organisationId } = await call(adminKey, '/organisations', { name: 'Sample League' });
  const { key } = await call(adminKey, '/keys', {
    organisationId,
    scopes: ['read', 'play', 'organise', 'rule', 'admin'],
  });
  const post = (path, body = {}) => call(key, path, body);
  const [answers, exports, live] = [[], {}, []];
  const note = async (path, token = key) => answers.push({ path, token, answer: await call(token, path) });

  async function finished({ id }) {
    while ((await call(key, `/matches/${id}`)).status !== 'finished') await sleep(100);
    return id;
  }

  async function playUntil({ id, tokens }, stop) {
    for (;;) {
      const { side } = (await call(key, `/matches/${id}`)).decision;
      const view = await call(tokens[side], `/matches/${id}`);
      if (stop(view.decision, view.state)) return live.push({ id, tokens });
      await call(tokens[side], `/matches/${id}/actions`, { expectedSeq: view.seq, action: brawler(view) });
    }
  }

  const { id: slingshot } = await post('/special-plays', JSON.parse(readFileSync('examples/slingshot.json', 'utf8')));
  const match = (home, away, more = {}, bot = undefined) =>
    post('/matches', { home: { team: { preset: home }, bot }, away: { team: { preset: away }, bot }, ...more });
  const ended = {
    sevens: await finished(
      await match('lizardman', 'undead', { options: { specialPlays: { customIds: [slingshot] } } }, 'coach'),
    ),
    classic: await finished(
      await match('wood-elf', 'chaos', { ruleset: 'classic', options: { turnsPerHalf: 2 } }, 'coach'),
    ),
  };
  await post(`/matches/${ended.classic}/rulings`, {
    type: 'award',
    outcome: 'draw',
    score: { home: 1, away: 1 },
    reason: 'Agreed.',
  });

  await playUntil(
    await match('human', 'orc'),
    ({ kind }, { activation }) => kind === 'activation' && activation.movementUsed > 0,
  );
  await playUntil(await match('dwarf', 'skaven'), ({ kind }) => kind === 'push');
  await playUntil(await match('norse', 'elf', { dice: { mode: 'table' } }), ({ dice }) => dice?.for === 'block');
  await playUntil(await match('orc', 'amazon', { clock: { per: 'turn' } }), ({ kind }) => kind === 'push');
  // The rewind holds its clock, which would otherwise have run out by the time that a test opens it.
  await post(`/matches/${live.at(-1).id}/rulings`, { type: 'rewind', seq: 9, reason: 'Set up again.' });

  const { id: campaignId, spectatorToken } = await post('/campaigns', {
    name: 'Sample Season',
    options: { turnsPerHalf: 3 },
  });
  const campaign = `/campaigns/${campaignId}`;
  const { teams } = await post(`${campaign}/teams/import`, { csv: readFileSync('examples/entrants.csv', 'utf8') });
  const { id: stageId } = await post(`${campaign}/stages`, { format: 'swiss', rounds: 3 });
  await post(`${campaign}/stages`, { format: 'knockout', top: 4 });
  const [played, reported, open, forfeited] = (await post(`/stages/${stageId}/rounds`)).fixtures.map(
    ({ id }) => `/fixtures/${id}`,
  );
  ended.fixture = await finished(await post(`${played}/match`, { home: { bot: 'coach' }, away: { bot: 'coach' } }));
  const injuries = [
    { number: 1, injury: 'dead' },
    { number: 2, injury: 'seriously-injured' },
  ];
  const { home } = await post(`${reported}/result`, { home: { touchdowns: 2 }, away: { touchdowns: 1, injuries } });
  await post(`${reported}/corrections`, {
    result: { home: { touchdowns: 1 }, away: { touchdowns: 2 } },
    reason: 'Upside down.',
  });
  await post(`/teams/${home}/actions`, { action: { type: 'star-roll', number: 3 } });
  await post(`${forfeited}/result`, { forfeited: 'away' });
  await playUntil(await post(`${open}/match`), ({ kind }) => kind === 'activation');

  for (const [name, id] of Object.entries({ ...ended, live: live[1].id }))
    exports[name] = await call(key, `/matches/${id}/export`);
  exports.campaign = await call(key, `${campaign}/export`);
  for (const id of Object.values(ended)) {
    const { seq } = await call(key, `/matches/${id}`);
    for (let at = seq; at > 0; at -= 17) await note(`/matches/${id}?at=${at}`);
    await note(`/matches/${id}/log`);
  }
  for (const { id, tokens } of live) for (const token of Object.values(tokens)) await note(`/matches/${id}`, token);
  for (const part of ['', '/standings', '/fixtures', '/log']) await note(campaign + part, spectatorToken);
  for (const { id, token } of teams) for (const part of ['', '/ledger']) await note(`/teams/${id}${part}`, token);
  for (const list of ['/matches', '/campaigns', '/special-plays', '/signing-keys']) await note(list);
  return { key, answers, live, campaign, stageId, teams: teams.map(({ id, token }) => ({ id, token })), exports };
}
