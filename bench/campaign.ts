/** Live matches, while a Swiss tournament of 256 teams is paired and its standings are read. */
import { within } from './compare.js';
import { LiveMatches, overRest } from './live-matches.js';
import { burst, interleave, times } from './load.js';
import type { Recording } from './recordings.js';
import { ask, type Rig } from './rig.js';
import type { Row } from './row.js';

const TEAMS = 256;

export async function campaignRows(rig: Rig, recordings: Recording[]): Promise<Row[]> {
  const store = await rig.newStore();
  const service = await rig.service(store);
  const campaign = `/v1/campaigns/${(await ask<{ id: string }>(service, '/v1/campaigns', { name: 'Open', progression: 'resurrection' })).id}`;
  const entrants = times(TEAMS, (index) => `Coach ${index},Team ${index},Orcs`);
  await ask(service, `${campaign}/teams/import`, { csv: ['Coach,Team Name,Race', ...entrants].join('\n') });
  const stage = await ask<{ id: string }>(service, `${campaign}/stages`, { format: 'swiss', rounds: 20 });

  const live = new LiveMatches(store, recordings);
  async function duringRound() {
    let round: Promise<{ fixtures: { id: string }[] }> | undefined;
    let isOver = false;
    const figures = await burst(service, await live.next(overRest), () => {
      round = ask<{ fixtures: { id: string }[] }>(service, `/v1/stages/${stage.id}/rounds`, {}).then(async (paired) => {
        await ask(service, `${campaign}/standings`);
        isOver = true;
        return paired;
      });
    });
    if (!isOver) throw new Error('the pairing outlasted the actions, so not all of it was measured');
    for (const [index, { id }] of (await round)?.fixtures.entries() ?? [])
      await ask(service, `/v1/fixtures/${id}/result`, { home: { touchdowns: index % 3 }, away: { touchdowns: 1 } });
    return figures;
  }
  const { alone, during } = await interleave({ alone: live.load(service), during: duringRound });
  const what = `The longest wait of an action while ${TEAMS} teams are paired and ranked`;
  return [within(2, [what, during.longestMs], ['With no campaign', alone.longestMs], 'ms')];
}
