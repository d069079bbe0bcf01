/** Live matches, while a Swiss tournament of 256 teams is paired and its standings are read. */
import { setTimeout as sleep } from 'node:timers/promises';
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

  /** Of the actions that were under way at some time during `work`. Later ones would add only chance. */
  async function longestWait(work: () => Promise<unknown>): Promise<{ longestMs: number; workMs: number }> {
    let [began, ended, longestMs, lastSent] = [0, Number.POSITIVE_INFINITY, 0, 0];
    let working: Promise<unknown> | undefined;
    await burst(service, await live.next(overRest), {
      onStart() {
        began = performance.now();
        working = work().finally(() => (ended = performance.now()));
      },
      onAnswer(waitedMs) {
        lastSent = performance.now() - waitedMs;
        if (lastSent < ended) longestMs = Math.max(longestMs, waitedMs);
      },
    });
    await working;
    if (lastSent < ended) throw new Error('the pairing outlasted the actions, so not all of it was measured');
    return { longestMs, workMs: ended - began };
  }

  let pairingMs = 0;
  async function duringRound() {
    let fixtures: { id: string }[] = [];
    const figures = await longestWait(async () => {
      ({ fixtures } = await ask<{ fixtures: typeof fixtures }>(service, `/v1/stages/${stage.id}/rounds`, {}));
      await ask(service, `${campaign}/standings`);
    });
    pairingMs = figures.workMs;
    for (const [index, { id }] of fixtures.entries())
      await ask(service, `/v1/fixtures/${id}/result`, { home: { touchdowns: index % 3 }, away: { touchdowns: 1 } });
    return figures;
  }
  const { alone, during } = await interleave(
    { alone: () => longestWait(() => sleep(pairingMs)), during: duringRound },
    2,
  );
  const what = `The longest wait of an action while ${TEAMS} teams are paired and ranked`;
  return [within(2, [what, during.longestMs], ['In as long a time with no campaign', alone.longestMs], 'ms')];
}
