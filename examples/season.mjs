// Runs a season through the public API, with bots playing: from a sheet of entrants, through Swiss rounds and
// play-offs, to the NAF file.
//   BB7_KEY=… node examples/season.mjs [http://127.0.0.1:3000] [naf.xml] [turns a half]
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const [base = 'http://127.0.0.1:3000', nafFile = 'naf.xml', turns = '8'] = process.argv.slice(2);

async function call(path, body) {
  const isSheet = Buffer.isBuffer(body);
  const response = await fetch(`${base}/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: `Bearer ${process.env.BB7_KEY}`,
      'content-type': isSheet ? 'text/csv' : 'application/json',
    },
    body: isSheet ? body : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${(await response.json()).detail}`);
  return response.headers.get('content-type').includes('json') ? response.json() : response.text();
}

const campaign = await call('/campaigns', { name: 'Office League', options: { turnsPerHalf: Number(turns) } });
const league = `/campaigns/${campaign.id}`;
const { teams } = await call(`${league}/teams/import`, readFileSync(new URL('entrants.csv', import.meta.url)));

/** A coach who knows no rule: the default at each step, and then the cheapest rookies while short of eight. */
async function manage(id) {
  let team = await call(`/teams/${id}`);
  for (;;) {
    const [rookie] = team.offers.filter(({ action }) => action.type === 'hire').sort((a, b) => a.price - b.price);
    const action = team.decision?.default ?? (team.players.length < 8 && rookie?.action);
    if (!action) return;
    team = await call(`/teams/${id}/actions`, { action });
  }
}

async function playStage(terms) {
  const stage = await call(`${league}/stages`, terms);
  while ((await call(`/stages/${stage.id}`)).status !== 'finished') {
    let round = await call(`/stages/${stage.id}/rounds`, {});
    const bots = { home: { bot: 'coach' }, away: { bot: 'coach' } };
    for (const { id, away } of round.fixtures) if (away) await call(`/fixtures/${id}/match`, bots);
    while (round.status !== 'finished') round = await sleep(200).then(() => call(`/rounds/${round.id}`));

    console.log(`${terms.name}, ${round.tier ?? `round ${round.number}`}`);
    for (const { homeName, awayName, result } of round.fixtures)
      console.log(`  ${homeName} ${result.home.touchdowns}-${result.away.touchdowns} ${awayName}`);
    for (const { id } of teams) await manage(id);
  }
  return call(`/stages/${stage.id}`);
}

await playStage({ name: 'League', format: 'swiss', rounds: 3 });
const { winner } = await playStage({
  name: 'Play-offs',
  format: 'knockout',
  top: 4,
  semiFinal: { specialPlays: { count: 2 } },
  final: { specialPlays: { count: 3 } },
});
await call(`${league}/finish`, {});

writeFileSync(nafFile, await call(`${league}/export/naf`));
console.log(`${teams.find(({ id }) => id === winner).name} are the champions of campaign ${campaign.id}.`);
