/** All that is stored with an entry, in its transaction: the index of its new parts, its matches and its webhooks. */
import { draftMatch } from '../../matches/create.js';
import type { DiceChoice } from '../../matches/dice.js';
import { storeMatch } from '../../matches/match-book.js';
import { newMatch } from '../../rules/new-match.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import type { Side } from '../../rules/state/words.js';
import { announce } from '../../store/announce.js';
import type { Db } from '../../store/database.js';
import { lineupFor } from '../season/roster.js';
import { fixtureOf, teamOf } from '../season/season.js';
import type { CampaignEvent, EventOf } from '../shapes/events.js';
import type { Campaign } from './campaign.js';
import { type StoredEntry, secretFor } from './entry.js';

const MOVES_STANDINGS: readonly CampaignEvent['type'][] = [
  'result-recorded',
  'points-adjusted',
  'settings-set',
  'sheet-handed-in',
  'stage-seeded',
  'team-dropped',
  'team-rejoined',
  'round-redrawn',
];

function partIn(event: CampaignEvent): string[] {
  if (event.type === 'team-entered') return [event.teamId];
  if (event.type === 'stage-added') return [event.stageId];
  if (event.type === 'round-paired') return [event.roundId];
  return event.type === 'fixture-added' ? [event.fixtureId] : [];
}

/** `campaign` has the entry in it. `dice` are for its match, and stay out of the entry, as a seed is a secret. */
export async function storeConsequences(
  trx: Db,
  campaign: Campaign,
  entry: StoredEntry,
  dice?: DiceChoice,
): Promise<void> {
  const { id: campaignId, organisationId, season } = campaign;
  const { seq, events } = entry;
  const parts = events.flatMap(partIn).map((id) => ({ id, campaignId }));
  if (parts.length > 0) await trx.insertInto('campaignParts').values(parts).execute();

  for (const [index, event] of events.entries()) {
    if (event.type === 'match-opened') {
      const seed = secretFor(campaign.diceSecret, `match ${seq} ${index}`);
      const usual: DiceChoice = campaign.dice.mode === 'seeded' ? { mode: 'seeded', seed } : { mode: 'fair' };
      await storeOpenedMatch(trx, campaign, event, dice ?? usual);
    }
    if (event.type === 'round-paired' || event.type === 'round-redrawn') {
      const { stageId, roundId, number } = event;
      await announce(trx, organisationId, 'round-paired', { campaignId, seq, stageId, roundId, number });
    }
    if (event.type === 'player-left' && event.cause === 'drafted') {
      const { teamId, number, playerId } = event;
      const name = teamOf(season, teamId).departed.find(({ player }) => player.id === playerId)?.player.name ?? null;
      await announce(trx, organisationId, 'player-drafted', { campaignId, seq, teamId, number, name });
    }
  }
  if (seq > 1 && events.some(({ type }) => MOVES_STANDINGS.includes(type)))
    await announce(trx, organisationId, 'standings-changed', { campaignId, seq });
}

async function storeOpenedMatch(
  trx: Db,
  campaign: Campaign,
  opened: EventOf<'match-opened'>,
  dice: DiceChoice,
): Promise<void> {
  const { fixtureId, matchId, options, bots, wizards, clock } = opened;
  const fixture = fixtureOf(campaign.season, fixtureId);
  const { fixed, externalId } = fixture;
  if (!fixed) throw new Error(`the rosters of fixture ${fixtureId} are not fixed`);
  const ruleset = rulesetOf(campaign.season.settings.ruleset);
  const lineup = (side: Side) => lineupFor(ruleset, fixed[side], wizards.includes(fixture[side] ?? ''));
  const terms = {
    dice,
    clock,
    externalId: externalId ?? undefined,
    home: { bot: bots.home ?? undefined },
    away: { bot: bots.away ?? undefined },
  };
  const { header, draft } = await draftMatch(campaign.organisationId, terms, async () => ({
    events: newMatch({ ruleset, options, home: lineup('home'), away: lineup('away') }).events,
  }));
  if (!(await storeMatch(trx, { header: { ...header, id: matchId }, draft })))
    throw new Error(`match ${matchId} exists already`);
  await trx.insertInto('campaignMatches').values({ matchId, campaignId: campaign.id, fixtureId }).execute();
}
