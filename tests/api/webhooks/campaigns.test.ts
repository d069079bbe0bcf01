import { expect, test } from 'vitest';
import { finishMatch, newKeeper, openWebhook, startReceiver, TO_LOOPBACK } from '../../support/receiver.js';
import { useReplica } from '../../support/replica.js';
import { CONCEDE, matchAt, NO_SUCH_ID } from '../../support/served-match.js';
import { eventually } from '../../support/streams.js';

const replica = useReplica(TO_LOOPBACK);

async function openCampaign(keeper) {
  const { id } = await keeper.post('/v1/campaigns', { name: 'Thursday League' });
  for (const preset of ['human', 'orc'])
    await keeper.post(`/v1/campaigns/${id}/teams`, { coach: { name: `Coach of ${preset}` }, team: { preset } });
  const { id: stageId } = await keeper.post(`/v1/campaigns/${id}/stages`, { format: 'swiss' });
  return { id, stageId };
}

async function playRound(keeper, { stageId }) {
  const round = await keeper.post(`/v1/stages/${stageId}/rounds`, {});
  const match = matchAt(keeper, await keeper.post(`/v1/fixtures/${round.fixtures[0].id}/match`, {}));
  await match.away.post(match.actions, CONCEDE);
  return { roundId: round.id, matchId: match.id };
}

test("a campaign's webhook hears of its round, match and standings, and of nothing else", async () => {
  const keeper = await newKeeper(replica);
  const [ours, other] = [await openCampaign(keeper), await openCampaign(keeper)];
  const webhook = await openWebhook(keeper, { campaignId: ours.id });
  await playRound(keeper, other);
  await finishMatch(keeper);
  expect(await webhook.deliveries()).toEqual([]);

  const { roundId, matchId } = await playRound(keeper, ours);
  const campaignId = ours.id;
  await eventually(() =>
    expect(Object.fromEntries(webhook.heard().map(({ type, data }) => [type, data]))).toMatchObject({
      'round-paired': { campaignId, stageId: ours.stageId, roundId, number: 1 },
      'decision-awaited': { campaignId, matchId, seq: 1, side: 'home' },
      'match-finished': { campaignId, matchId, result: { winner: 'home' } },
      'standings-changed': { campaignId },
    }),
  );
  expect((await webhook.deliveries()).filter(({ event }) => event.campaignId !== campaignId)).toEqual([]);
});

test("a webhook cannot be for an unknown campaign, or another organisation's", async () => {
  const keeper = await newKeeper(replica);
  const { url } = await startReceiver();
  const theirs = await openCampaign(await newKeeper(replica));
  for (const campaignId of [NO_SUCH_ID, theirs.id])
    expect(await keeper.refused.post('/v1/webhooks', { url, campaignId })).toMatchObject({ code: 'not-found' });
});
