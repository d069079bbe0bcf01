/** Campaigns run through the API. */
import { linemen } from './league.js';
import { matchAt, upTo } from './served-match.js';

export async function openCampaign(organiser, settings = {}, count = 2, team = linemen) {
  const created = await organiser.post('/v1/campaigns', { name: 'Lunchtime League', ...settings });
  const path = `/v1/campaigns/${created.id}`;
  const teams = [];
  for (const number of upTo(count)) {
    const entrant = { coach: { name: `Coach ${number}` }, team: team({ name: `Team ${number}` }) };
    const { id, token } = await organiser.post(`${path}/teams`, entrant);
    teams.push({ id, path: `/v1/teams/${id}`, coach: organiser.as(token) });
  }

  const stage = async (format, more) =>
    `/v1/stages/${(await organiser.post(`${path}/stages`, { format, ...more })).id}`;

  /** The path of a fixture of the first two teams. */
  async function fixture() {
    const { fixtures } = await organiser.post(`${await stage('swiss')}/rounds`, {
      fixtures: [{ home: teams[0].id, away: teams[1].id }],
    });
    return `/v1/fixtures/${fixtures[0].id}`;
  }

  const match = async (at, terms) => matchAt(organiser, await organiser.post(`${at}/match`, terms));
  const log = async () => (await organiser.pages(`${path}/log`)).flat();
  const events = async (type) => (await log()).flatMap((entry) => entry.events).filter((event) => event.type === type);
  const standings = async () => (await organiser.get(`${path}/standings`)).items;
  return {
    id: created.id,
    path,
    teams,
    spectator: organiser.as(created.spectatorToken),
    stage,
    fixture,
    match,
    log,
    events,
    standings,
  };
}

export const upload = (client, path, text) =>
  client.send('POST', path, Buffer.from(text), { 'content-type': 'text/csv' });

export async function download({ url, credential }, path, headers) {
  const response = await fetch(url + path, { headers: { ...credential, ...headers } });
  return { type: response.headers.get('content-type'), text: await response.text() };
}
