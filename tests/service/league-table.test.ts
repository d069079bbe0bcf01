import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { linemen, score } from '../support/league.js';
import { newKeeper, openWebhook, TO_LOOPBACK } from '../support/receiver.js';
import { useReplica } from '../support/replica.js';
import { openCampaign } from '../support/served-campaign.js';
import { asks, CONCEDE } from '../support/served-match.js';
import { eventually } from '../support/streams.js';

const replica = useReplica(TO_LOOPBACK);

/** Five rolls each, so that the Draft is sure to take whoever makes another. */
function superStars(more) {
  const sheet = linemen({ ...more, veteran: true, treasury: 0 });
  const advances = ['block', 'tackle', 'pro', 'kick', 'frenzy'];
  return { ...sheet, players: sheet.players.map((player) => ({ ...player, advances })) };
}

test('league-table.mjs follows a death, a Draft, a ruling and a correction', async () => {
  const keeper = await newKeeper(replica);
  const league = await openCampaign(keeper, { tieBreakers: [] }, 2, superStars);
  const [one, two] = league.teams;
  const drafts = await openWebhook(keeper, { campaignId: league.id, eventTypes: ['player-drafted'] });
  const example = spawn(process.execPath, ['examples/league-table.mjs', league.id, replica.url], {
    env: { BB7_KEY: keeper.token },
  });
  onTestFinished(() => void example.kill());
  let printed = '';
  example.stdout.on('data', (text) => {
    printed += text;
  });
  const shows = (...lines) =>
    eventually(() => expect(printed.trim().split('\n\n').at(-1).split('\n').sort()).toEqual(lines));
  const numbers = async ({ path }) => (await keeper.get(path)).players.map(({ number }) => number);
  await shows('1. Team 1 0', '1. Team 2 0');

  const reported = await league.fixture();
  await keeper.post(`${reported}/result`, score(2, 1, { away: { injuries: [{ number: 7, injury: 'dead' }] } }));
  await shows('1. Team 1 3', '2. Team 2 0');
  for (const { coach, path } of [one, two])
    for (const optionId of ['star-roll:1', undefined])
      await coach.post(
        `${path}/actions`,
        optionId ? { optionId } : { action: (await coach.get(path)).decision.default },
      );
  await drafts.delivered(2);
  expect(
    drafts
      .heard()
      .map(({ data }) => `${data.teamId} ${data.number}`)
      .sort(),
  ).toEqual([`${one.id} 1`, `${two.id} 1`].sort());
  expect(await numbers(two)).toEqual([2, 3, 4, 5, 6]);

  const match = await league.match(await league.fixture());
  await match.playUntil(asks('turn'));
  await match.away.post(match.actions, CONCEDE);
  await shows('1. Team 1 6', '2. Team 2 0');
  await keeper.post(`${match.path}/rulings`, { type: 'award', outcome: 'away', reason: 'The wrong button.' });
  await shows('1. Team 1 3', '1. Team 2 3');

  await keeper.post(`${reported}/corrections`, { result: score(1, 1, { away: { injuries: [] } }), reason: 'A slip.' });
  await shows('1. Team 2 4', '2. Team 1 1');
  expect(await numbers(two)).toEqual([2, 3, 4, 5, 6, 7]);

  example.kill('SIGINT');
  expect(await once(example, 'exit')).toEqual([0, null]);
  expect((await keeper.get('/v1/webhooks')).items).toHaveLength(1);
});
