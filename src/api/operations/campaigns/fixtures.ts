import { Type } from '@sinclair/typebox';
import { Corrected, correctResult, ReportedFixture, reportResult } from '../../../campaigns/results.js';
import * as schedule from '../../../campaigns/schedule.js';
import { FixtureMatch, NewFixtureMatch, openFixtureMatch, Place, readPlace } from '../../../campaigns/seats.js';
import { Challenge, Correction } from '../../../campaigns/shapes/actions.js';
import { Report } from '../../../campaigns/shapes/results.js';
import { FixtureStatus, FixtureView } from '../../../campaigns/views/schedule.js';
import { MAX_PAGE, PageOf, pageQuery } from '../../../requests/page.js';
import { type Operation, operation } from '../../operation.js';
import { anId, dryRun, externalId, idOf, stageId } from './params.js';

const params = idOf('fixture');
const graphql = { idAs: 'fixtureId' };

export const FIXTURES: readonly Operation[] = [
  operation({
    name: 'addFixture',
    route: 'POST /v1/campaigns/{id}/fixtures',
    summary: 'Arrange a game on a ladder, or a friendly',
    description:
      'From a coach it is a challenge, which the other coach accepts by starting it, or declines by deleting it.',
    access: 'manager',
    effect: 'creates',
    params: idOf('campaign'),
    body: Challenge,
    response: FixtureView,
    problems: ['illegal-campaign', 'limit-reached'],
    graphql: { idAs: 'campaignId' },
    run: (call) => schedule.addFixture(call, call.params.id, call.body),
  }),
  operation({
    name: 'fixtures',
    route: 'GET /v1/campaigns/{id}/fixtures',
    summary: "List a campaign's fixtures, oldest first",
    access: 'follower',
    params: idOf('campaign'),
    query: {
      stageId,
      teamId: anId("One team's."),
      status: Type.Optional(FixtureStatus),
      externalId,
      ...pageQuery(MAX_PAGE),
    },
    response: PageOf(FixtureView),
    graphql: { idAs: 'campaignId' },
    run: (call) => schedule.listFixtures(call, call.params.id, call.query),
  }),
  operation({
    name: 'fixture',
    route: 'GET /v1/fixtures/{id}',
    summary: 'Get a fixture',
    access: 'follower',
    params,
    response: FixtureView,
    run: (call) => schedule.readFixture(call, call.params.id),
  }),
  operation({
    name: 'cancelFixture',
    route: 'DELETE /v1/fixtures/{id}',
    summary: 'Call off a challenge or a friendly that has not begun',
    access: 'manager',
    params,
    problems: ['illegal-campaign'],
    run: (call) => schedule.cancelFixture(call, call.params.id),
  }),
  operation({
    name: 'openFixtureMatch',
    route: 'POST /v1/fixtures/{id}/match',
    summary: "Make a fixture's match, to play it here",
    description: 'When it ends, or is ruled on, the campaign follows by itself.',
    access: 'manager',
    effect: 'creates',
    params,
    body: NewFixtureMatch,
    example: { home: { wizard: true } },
    response: FixtureMatch,
    problems: ['illegal-campaign', 'illegal-team', 'illegal-options'],
    graphql,
    run: (call) => openFixtureMatch(call, call.params.id, call.body),
  }),
  operation({
    name: 'fixtureSeat',
    route: 'GET /v1/fixtures/{id}/seat',
    summary: "Get the caller's seat in a fixture's match",
    description: "The token of either team gets that coach's seat. Anyone else gets a spectator's.",
    access: 'follower',
    params,
    response: Place,
    graphql,
    run: (call) => readPlace(call, call.params.id),
  }),
  operation({
    name: 'reportResult',
    route: 'POST /v1/fixtures/{id}/result',
    summary: 'Report a game that was played on a table, or a forfeit',
    description: 'A team token will do only where the campaign has `coachesReport`.',
    access: 'manager',
    effect: 'creates',
    params,
    body: Report,
    example: {
      home: { touchdowns: 2, casualties: 1 },
      away: { touchdowns: 1, injuries: [{ number: 4, injury: 'dead' }] },
    },
    response: ReportedFixture,
    problems: ['illegal-campaign', 'illegal-team'],
    graphql,
    run: (call) => reportResult(call, call.params.id, call.body),
  }),
  operation({
    name: 'correctResult',
    route: 'POST /v1/fixtures/{id}/corrections',
    summary: 'Change or void a result, with a reason',
    description: 'Standings follow. Money and rosters follow where they can, and the answer lists what could not.',
    access: 'rule',
    effect: 'writes',
    params,
    query: { dryRun },
    body: Correction,
    example: { result: { home: { touchdowns: 1 }, away: { touchdowns: 2 } }, reason: 'The slip was read upside down.' },
    response: Corrected,
    problems: ['illegal-campaign', 'illegal-team'],
    graphql,
    run: (call) => correctResult(call, call.params.id, call.body, call.query.dryRun),
  }),
];
