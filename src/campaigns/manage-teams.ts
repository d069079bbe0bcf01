/** Requests about one team. */
import { type Static, Type } from '@sinclair/typebox';
import { campaignToken } from '../access/campaign-tokens.js';
import { type Page, type PageQuery, pageOfList } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import { rulesetOf } from '../rules/rulesets/rulesets.js';
import { exactlyOne, Shape } from '../shapes/define.js';
import { Coach, coachesOf, storeCoach } from './coaches.js';
import { campaignOf, ORGANISE, open, openPart, type Right, RULE, type Visit, write } from './context.js';
import type { Campaign } from './log/campaign.js';
import type { Written } from './log/campaign-book.js';
import { showEntry } from './log/commentary.js';
import { Entry, type StoredEntry } from './log/entry.js';
import type { CampaignToken } from './organise.js';
import { forbidden } from './season/office.js';
import { teamOf } from './season/season.js';
import { type Adjustment, Entrant, TeamAction } from './shapes/actions.js';
import { type LedgerLine, ledgerOf } from './views/ledger.js';
import { decisionOf, offersOf, TeamView, viewOfTeam } from './views/team.js';

export const NewTeam = Shape('NewTeam', 'A team to enter.', { coach: Type.Optional(Coach), ...Entrant.properties });
export type NewTeam = Static<typeof NewTeam>;

export const EnteredTeam = Shape('EnteredTeam', 'A new team, with its token.', {
  ...TeamView.properties,
  token: Type.String({ description: 'Hand it to the coach alone. It manages the team, and leads to its seats.' }),
});
export type EnteredTeam = Static<typeof EnteredTeam>;

export const TeamSubmission = exactlyOne(
  Shape('TeamSubmission', 'An `action`, or the `optionId` of one that the team lists.', {
    expectedSeq: Type.Optional(Type.Integer({ minimum: 0, description: 'Refuses it if the team has changed since.' })),
    action: Type.Optional(TeamAction),
    optionId: Type.Optional(Type.String({ maxLength: 200 })),
  }),
  'action',
  'optionId',
);

export const ChangedTeam = Shape('ChangedTeam', 'The team as it is now, with the entry that changed it.', {
  ...TeamView.properties,
  entry: Entry,
});
type ChangedTeam = Static<typeof ChangedTeam>;

export const coachOf = (teamId: string): Right => ({ scope: 'organise', coaches: () => [teamId] });

const enteredIn = ({ events }: StoredEntry): string[] =>
  events.flatMap((event) => (event.type === 'team-entered' ? [event.teamId] : []));

async function show({ service }: Visit, campaign: Campaign, id: string): Promise<TeamView> {
  return viewOfTeam(campaign, teamOf(campaign.season, id), await coachesOf(service.db, campaign.id, id));
}

async function showChanged(visit: Visit, { campaign, entry }: Written, id: string): Promise<ChangedTeam> {
  return { ...(await show(visit, campaign, id)), entry: showEntry(entry, campaign.season) };
}

/** `find` may look at the campaign to say who enters. */
export async function enterTeams(
  visit: Visit,
  id: string,
  find: (campaign: Campaign) => Promise<NewTeam[]>,
): Promise<EnteredTeam[]> {
  const { db, signer } = visit.service;
  let teams: NewTeam[] = [];
  const { campaign, entry } = await write(
    visit,
    id,
    ORGANISE,
    async (latest) => {
      teams = await find(latest);
      return { type: 'enter-teams', entrants: teams.map(({ coach: _, ...entrant }) => entrant) };
    },
    {
      async alongside(trx, stored) {
        for (const [index, teamId] of enteredIn(stored).entries())
          await storeCoach(trx, id, teamId, teams[index]?.coach);
      },
    },
  );
  const coaches = await coachesOf(db, id);
  return enteredIn(entry).map((teamId) => ({
    ...viewOfTeam(campaign, teamOf(campaign.season, teamId), coaches),
    token: campaignToken(signer, id, teamId, 0),
  }));
}

export async function listTeams(
  visit: Visit,
  id: string,
  query: PageQuery & { externalId?: string; status?: TeamView['status'] },
): Promise<Page<TeamView>> {
  const campaign = await open(visit, id);
  const coaches = await coachesOf(visit.service.db, id);
  const teams = [...campaign.season.teams.values()].filter(
    ({ externalId, dropped }) =>
      (query.externalId ?? externalId) === externalId && (!query.status || dropped === (query.status === 'dropped')),
  );
  const { items, next } = pageOfList(teams, query);
  return { items: items.map((team) => viewOfTeam(campaign, team, coaches)), next };
}

export async function readTeam(visit: Visit, id: string, at?: number): Promise<TeamView> {
  const latest = await openPart(visit, id);
  if (at === undefined || at === latest.seq) return show(visit, latest, id);
  const then = at < latest.seq ? await visit.service.campaigns.asOf(latest.id, at) : undefined;
  if (then?.season.teams.has(id)) return show(visit, then, id);
  throw new Problem('not-found', `The team is not there at entry ${at}. Its ledger lists its entries.`, {
    seq: latest.seq,
  });
}

export async function readLedger(visit: Visit, id: string, query: PageQuery): Promise<Page<LedgerLine>> {
  const { id: campaignId, seq, season } = await openPart(visit, id);
  return pageOfList(
    ledgerOf(season, await visit.service.campaigns.entries(campaignId, 1, seq), teamOf(season, id).id),
    query,
  );
}

export async function actForTeam(
  visit: Visit,
  id: string,
  submission: Static<typeof TeamSubmission>,
): Promise<ChangedTeam> {
  const { expectedSeq, optionId } = submission;
  const written = await write(visit, await campaignOf(visit, id), coachOf(id), ({ season }) => {
    const team = teamOf(season, id);
    if (expectedSeq !== undefined && expectedSeq < team.seq)
      throw new Problem('stale-seq', `The team changed in entry ${team.seq}. Read it again.`, { seq: team.seq });
    const ruleset = rulesetOf(season.settings.ruleset);
    const options = decisionOf(ruleset, season, team)?.options ?? offersOf(ruleset, season, team);
    const action = submission.action ?? options.find((option) => option.id === optionId)?.action;
    if (action) return { type: 'manage-team', teamId: id, action };
    throw forbidden(
      'CAM-10',
      `The team has no such option. It has ${options.map((each) => each.id).join(', ') || 'none'}.`,
    );
  });
  return showChanged(visit, written, id);
}

export async function adjustTeam(visit: Visit, id: string, adjustment: Adjustment): Promise<ChangedTeam> {
  const action = { type: 'adjust-team', teamId: id, adjustment } as const;
  return showChanged(visit, await write(visit, await campaignOf(visit, id), RULE, action), id);
}

/** With no coach, it erases the one that there is. */
export async function setCoach(visit: Visit, id: string, coach?: Coach): Promise<TeamView> {
  const campaign = await openPart(visit, id, coachOf(id));
  await storeCoach(visit.service.db, campaign.id, teamOf(campaign.season, id).id, coach);
  return show(visit, campaign, id);
}

export async function reissueTeamToken(visit: Visit, id: string): Promise<Static<typeof CampaignToken>> {
  const { campaign } = await write(visit, await campaignOf(visit, id), RULE, { type: 'reissue-token', teamId: id });
  const { generation } = teamOf(campaign.season, id);
  return { token: campaignToken(visit.service.signer, campaign.id, id, generation), seq: campaign.seq };
}
