import { Type } from '@sinclair/typebox';
import { Coach } from '../../../campaigns/coaches.js';
import * as teams from '../../../campaigns/manage-teams.js';
import { CampaignToken } from '../../../campaigns/organise.js';
import { Agenda, readAgenda } from '../../../campaigns/seats.js';
import { Adjustment } from '../../../campaigns/shapes/actions.js';
import { LedgerLine } from '../../../campaigns/views/ledger.js';
import { TeamStatus, TeamView } from '../../../campaigns/views/team.js';
import { At } from '../../../matches/read.js';
import { MAX_PAGE, PageOf, pageQuery } from '../../../requests/page.js';
import { byFace } from '../../../rules/referee/dice.js';
import { type Operation, operation } from '../../operation.js';
import { externalId, idOf } from './params.js';

const params = idOf('team');
const graphql = { idAs: 'teamId' };

export const TEAMS: readonly Operation[] = [
  operation({
    name: 'enterTeam',
    route: 'POST /v1/campaigns/{id}/teams',
    summary: "Enter a team, and get its coach's token",
    description: 'A late entry is paired from the next round on.',
    access: 'organise',
    effect: 'creates',
    params: idOf('campaign'),
    body: teams.NewTeam,
    example: { coach: { name: 'Zoë' }, team: { preset: 'orc' }, name: 'Red Rippers' },
    response: teams.EnteredTeam,
    problems: ['illegal-team', 'illegal-campaign', 'limit-reached'],
    graphql: { idAs: 'campaignId' },
    run: async (call) => byFace(await teams.enterTeams(call, call.params.id, async () => [call.body]), 1),
  }),
  operation({
    name: 'teams',
    route: 'GET /v1/campaigns/{id}/teams',
    summary: "List a campaign's teams, in the order that they entered",
    access: 'follower',
    params: idOf('campaign'),
    query: { status: Type.Optional(TeamStatus), externalId, ...pageQuery(MAX_PAGE) },
    response: PageOf(TeamView),
    graphql: { idAs: 'campaignId' },
    run: (call) => teams.listTeams(call, call.params.id, call.query),
  }),
  operation({
    name: 'team',
    route: 'GET /v1/teams/{id}',
    summary: 'Get a team with what it owes and may buy, now or at an earlier entry',
    access: 'follower',
    params,
    query: { at: At },
    response: TeamView,
    run: (call) => teams.readTeam(call, call.params.id, call.query.at),
  }),
  operation({
    name: 'submitTeamAction',
    route: 'POST /v1/teams/{id}/actions',
    summary: 'Make the Star Player Roll, take an advance, hire, fire or drop out',
    access: 'manager',
    effect: 'writes',
    params,
    body: teams.TeamSubmission,
    example: { action: { type: 'star-roll', number: 3 } },
    response: teams.ChangedTeam,
    problems: ['stale-seq', 'illegal-action', 'illegal-team', 'illegal-campaign', 'limit-reached'],
    graphql: { ...graphql, spread: true },
    run: (call) => teams.actForTeam(call, call.params.id, call.body),
  }),
  operation({
    name: 'agenda',
    route: 'GET /v1/teams/{id}/agenda',
    summary: 'List what awaits a coach, with their seat in each live match',
    description: "An API key gets a spectator's place, not the coach's.",
    access: 'manager',
    params,
    response: Agenda,
    graphql,
    run: (call) => readAgenda(call, call.params.id),
  }),
  operation({
    name: 'ledger',
    route: 'GET /v1/teams/{id}/ledger',
    summary: 'List every change to a team, with its cause and the treasury and rating after it',
    access: 'follower',
    params,
    query: pageQuery(MAX_PAGE),
    response: PageOf(LedgerLine),
    graphql,
    run: (call) => teams.readLedger(call, call.params.id, call.query),
  }),
  operation({
    name: 'adjustTeam',
    route: 'POST /v1/teams/{id}/adjustments',
    summary: 'Give or take points or money, with a reason',
    access: 'rule',
    effect: 'creates',
    params,
    body: Adjustment,
    example: { points: -1, reason: 'Arrived an hour late.' },
    response: teams.ChangedTeam,
    problems: ['illegal-campaign'],
    graphql,
    run: (call) => teams.adjustTeam(call, call.params.id, call.body),
  }),
  operation({
    name: 'setCoach',
    route: 'POST /v1/teams/{id}/coach',
    summary: "Replace the name and NAF details of a team's coach",
    access: 'manager',
    effect: 'writes',
    params,
    body: Coach,
    example: { name: 'Zoë', nafNumber: 12345 },
    response: TeamView,
    graphql,
    run: (call) => teams.setCoach(call, call.params.id, call.body),
  }),
  operation({
    name: 'eraseCoach',
    route: 'DELETE /v1/teams/{id}/coach',
    summary: "Erase all that is stored about a team's coach",
    description: 'The team and its results stay.',
    access: 'manager',
    params,
    graphql,
    run: async (call) => void (await teams.setCoach(call, call.params.id)),
  }),
  operation({
    name: 'reissueTeamToken',
    route: 'POST /v1/teams/{id}/token',
    summary: "Replace a team's lost or leaked token",
    description: 'A seat token that it has already led to is replaced through its match.',
    access: 'rule',
    effect: 'creates',
    params,
    response: CampaignToken,
    graphql,
    run: (call) => teams.reissueTeamToken(call, call.params.id),
  }),
];
