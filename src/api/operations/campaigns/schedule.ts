import { open, openPart } from '../../../campaigns/context.js';
import * as schedule from '../../../campaigns/schedule.js';
import { stageOf } from '../../../campaigns/season/season.js';
import { NewRound, Redraw } from '../../../campaigns/shapes/actions.js';
import { NewStage } from '../../../campaigns/shapes/settings.js';
import { RoundView, StageView, viewOfCampaign, viewOfStage } from '../../../campaigns/views/schedule.js';
import { MAX_PAGE, PageOf, pageOfList, pageQuery } from '../../../requests/page.js';
import { type Operation, operation } from '../../operation.js';
import { idOf } from './params.js';

export const SCHEDULE: readonly Operation[] = [
  operation({
    name: 'addStage',
    route: 'POST /v1/campaigns/{id}/stages',
    summary: 'Add a ladder, a round robin, a Swiss stage or a knock-out',
    description: 'It may be added ahead of time: the standings pick its teams only when it begins.',
    access: 'organise',
    effect: 'creates',
    params: idOf('campaign'),
    body: NewStage,
    example: {
      format: 'knockout',
      top: 4,
      semiFinal: { specialPlays: { count: 2 } },
      final: { specialPlays: { count: 3 } },
    },
    response: StageView,
    problems: ['illegal-campaign', 'illegal-options', 'limit-reached'],
    graphql: { idAs: 'campaignId' },
    run: (call) => schedule.addStage(call, call.params.id, call.body),
  }),
  operation({
    name: 'stages',
    route: 'GET /v1/campaigns/{id}/stages',
    summary: "List a campaign's stages, in order",
    access: 'follower',
    params: idOf('campaign'),
    query: pageQuery(MAX_PAGE),
    response: PageOf(StageView),
    graphql: { idAs: 'campaignId' },
    run: async (call) => pageOfList(viewOfCampaign(await open(call, call.params.id)).stages, call.query),
  }),
  operation({
    name: 'stage',
    route: 'GET /v1/stages/{id}',
    summary: 'Get a stage',
    access: 'follower',
    params: idOf('stage'),
    response: StageView,
    async run(call) {
      const campaign = await openPart(call, call.params.id);
      return viewOfStage(campaign, stageOf(campaign.season, call.params.id));
    },
  }),
  operation({
    name: 'pairRound',
    route: 'POST /v1/stages/{id}/rounds',
    summary: 'Pair the next round, or bring your own draw',
    access: 'organise',
    effect: 'creates',
    params: idOf('stage'),
    body: NewRound,
    example: { number: 1, matches: true },
    response: RoundView,
    problems: ['illegal-campaign', 'illegal-options', 'illegal-team', 'rematch-unavoidable', 'already-exists'],
    graphql: { idAs: 'stageId' },
    run: (call) => schedule.pairRound(call, call.params.id, call.body),
  }),
  operation({
    name: 'rounds',
    route: 'GET /v1/stages/{id}/rounds',
    summary: "List a stage's rounds, with their fixtures",
    access: 'follower',
    params: idOf('stage'),
    query: pageQuery(MAX_PAGE),
    response: PageOf(RoundView),
    graphql: { idAs: 'stageId' },
    run: (call) => schedule.listRounds(call, call.params.id, call.query),
  }),
  operation({
    name: 'round',
    route: 'GET /v1/rounds/{id}',
    summary: 'Get a round, with every fixture and how its match stands',
    access: 'follower',
    params: idOf('round'),
    response: RoundView,
    run: (call) => schedule.readRound(call, call.params.id),
  }),
  operation({
    name: 'redrawRound',
    route: 'POST /v1/rounds/{id}/draw',
    summary: 'Change part of a draw by hand, before those fixtures begin',
    access: 'organise',
    effect: 'writes',
    params: idOf('round'),
    body: Redraw,
    response: RoundView,
    problems: ['illegal-campaign'],
    graphql: { idAs: 'roundId' },
    run: (call) => schedule.redrawRound(call, call.params.id, call.body),
  }),
];
