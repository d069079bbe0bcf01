import { Type } from '@sinclair/typebox';
import { coachesOf } from '../../../campaigns/coaches.js';
import { ORGANISE, open, write } from '../../../campaigns/context.js';
import { Entry } from '../../../campaigns/log/entry.js';
import * as organise from '../../../campaigns/organise.js';
import { stageOf } from '../../../campaigns/season/season.js';
import { SettingsChange } from '../../../campaigns/shapes/settings.js';
import { standingsSheet } from '../../../campaigns/views/files.js';
import { CampaignStatus, CampaignSummary, CampaignView, viewOfCampaign } from '../../../campaigns/views/schedule.js';
import { Leaders, leadersOf, Standing, tableOf } from '../../../campaigns/views/tables.js';
import { MAX_PAGE, PageOf, pageOfList, pageQuery } from '../../../requests/page.js';
import { type Operation, operation } from '../../operation.js';
import { After } from '../matches.js';
import { externalId, idOf, stageId } from './params.js';

const params = idOf('campaign');
const graphql = { idAs: 'campaignId' };

export const CAMPAIGNS: readonly Operation[] = [
  operation({
    name: 'createCampaign',
    route: 'POST /v1/campaigns',
    summary: 'Make a league or a tournament',
    access: 'organise',
    effect: 'creates',
    body: organise.NewCampaign,
    example: { name: 'Lunchtime League', points: { win: 3, draw: 1, loss: 0 } },
    response: organise.CreatedCampaign,
    problems: ['illegal-campaign', 'illegal-options'],
    run: (call) => organise.createCampaign(call, call.body),
  }),
  operation({
    name: 'campaigns',
    route: 'GET /v1/campaigns',
    summary: "List the organisation's campaigns, newest first",
    access: 'read',
    query: { status: Type.Optional(CampaignStatus), externalId, ...pageQuery() },
    response: PageOf(CampaignSummary),
    run: (call) => organise.listCampaigns(call, call.query),
  }),
  operation({
    name: 'campaign',
    route: 'GET /v1/campaigns/{id}',
    summary: "Get a campaign's settings and stages",
    access: 'follower',
    params,
    response: CampaignView,
    run: async (call) => viewOfCampaign(await open(call, call.params.id)),
  }),
  operation({
    name: 'changeCampaign',
    route: 'POST /v1/campaigns/{id}/settings',
    summary: "Change a campaign's settings",
    description: 'The standings follow at once. Rounds that have been paired keep their options.',
    access: 'organise',
    effect: 'writes',
    params,
    body: SettingsChange,
    example: { tieBreakers: ['head-to-head', 'net-touchdowns', 'lot'] },
    response: CampaignView,
    problems: ['illegal-campaign', 'illegal-options'],
    graphql,
    run: (call) => organise.changeSettings(call, call.params.id, call.body),
  }),
  operation({
    name: 'finishCampaign',
    route: 'POST /v1/campaigns/{id}/finish',
    summary: 'Close a campaign, for good',
    description: 'Nothing more is entered, paired or played. Results can still be corrected.',
    access: 'organise',
    effect: 'writes',
    params,
    response: CampaignView,
    problems: ['illegal-campaign'],
    run: async (call) =>
      viewOfCampaign((await write(call, call.params.id, ORGANISE, { type: 'finish-campaign' })).campaign),
  }),
  operation({
    name: 'standings',
    route: 'GET /v1/campaigns/{id}/standings',
    summary: "Get the table, with each tie-breaker's value",
    access: 'follower',
    params,
    query: { stageId, ...pageQuery(MAX_PAGE) },
    response: PageOf(Standing),
    renditions: ['csv'],
    render: ({ items }) => standingsSheet(items),
    graphql,
    async run(call) {
      const { id, season } = await open(call, call.params.id);
      const stage = call.query.stageId === undefined ? undefined : stageOf(season, call.query.stageId);
      return pageOfList(tableOf(season, stage, await coachesOf(call.service.db, id)), call.query);
    },
  }),
  operation({
    name: 'leaders',
    route: 'GET /v1/campaigns/{id}/leaders',
    summary: 'Get the teams and players with the most touchdowns and casualties',
    access: 'follower',
    params,
    query: { stageId, limit: pageQuery(10).limit },
    response: Leaders,
    graphql,
    async run(call) {
      const { season } = await open(call, call.params.id);
      const { stageId, limit = 10 } = call.query;
      return leadersOf(season, stageId === undefined ? undefined : stageOf(season, stageId), limit);
    },
  }),
  operation({
    name: 'campaignLog',
    route: 'GET /v1/campaigns/{id}/log',
    summary: "Read a campaign's entries, in order",
    description: 'As a feed: ask again with the last `seq` that you saw as `after`. It never skips an entry.',
    access: 'follower',
    params,
    query: { after: After, ...pageQuery(MAX_PAGE) },
    response: PageOf(Entry),
    graphql,
    run: (call) => organise.readFeed(call, call.params.id, call.query),
  }),
  operation({
    name: 'reissueSpectatorToken',
    route: 'POST /v1/campaigns/{id}/spectator-token',
    summary: "Replace the token of a campaign's spectators",
    access: 'organise',
    effect: 'creates',
    params,
    response: organise.CampaignToken,
    graphql,
    run: (call) => organise.reissueSpectatorToken(call, call.params.id),
  }),
  operation({
    name: 'deleteCampaign',
    route: 'DELETE /v1/campaigns/{id}',
    summary: 'Delete a campaign with its coaches and its matches, for good',
    access: 'admin',
    params,
    run: (call) => organise.deleteCampaign(call, call.params.id),
  }),
];
