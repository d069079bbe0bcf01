import { Type } from '@sinclair/typebox';
import { Seat } from '../../access/caller.js';
import { issueTicket, StreamTicket } from '../../access/stream-tickets.js';
import { admit } from '../../matches/admission.js';
import { CreatedMatch, createMatch, NewMatch } from '../../matches/create.js';
import { Entry } from '../../matches/entry.js';
import { listMatches, MatchSummary } from '../../matches/listing.js';
import { deleteMatch, ReissuedToken, reissueToken } from '../../matches/manage.js';
import { At, readLog, viewMatch } from '../../matches/read.js';
import { Submission, Submitted, submitAction } from '../../matches/submit.js';
import { viewJson } from '../../matches/view-json.js';
import { ExternalId, MatchStatus, View } from '../../matches/views.js';
import { MAX_PAGE, PageOf, pageQuery } from '../../requests/page.js';
import { type Operation, operation } from '../operation.js';

export const MATCH_PARAMS = { id: Type.String({ description: "The match's id.", 'x-id': true }) };
export const After = Type.Optional(
  Type.Integer({ minimum: 0, maximum: 999_999_999, description: 'Only the entries that follow this seq.' }),
);

export const MATCHES: readonly Operation[] = [
  operation({
    name: 'createMatch',
    route: 'POST /v1/matches',
    summary: 'Make a match, and get the tokens of its seats',
    access: 'play-or-guest',
    effect: 'creates',
    body: NewMatch,
    example: { home: { team: { preset: 'human' } }, away: { team: { preset: 'orc' }, bot: 'random' } },
    response: CreatedMatch,
    problems: ['illegal-team', 'illegal-options'],
    run: ({ service, caller, body, idempotency }) => createMatch(service, caller, body, idempotency),
  }),
  operation({
    name: 'matches',
    route: 'GET /v1/matches',
    summary: "List the organisation's matches, newest first",
    access: 'read',
    query: { status: Type.Optional(MatchStatus), externalId: Type.Optional(ExternalId), ...pageQuery() },
    response: PageOf(MatchSummary),
    run: ({ service, caller, query }) => listMatches(service.db, caller, query),
  }),
  operation({
    name: 'match',
    route: 'GET /v1/matches/{id}',
    summary: "Get the caller's view of a match, now or at an earlier entry",
    access: 'watcher',
    params: MATCH_PARAMS,
    query: {
      at: At,
    },
    response: View,
    json: viewJson,
    run: ({ service, caller, params, query }) => viewMatch(service, caller, params.id, query.at),
  }),
  operation({
    name: 'submitAction',
    route: 'POST /v1/matches/{id}/actions',
    summary: 'Answer the open decision, undo or concede',
    description:
      "A refused action stores nothing and rolls nothing. A bot's reply comes later, as an entry of its own.",
    access: 'coach',
    effect: 'writes',
    params: MATCH_PARAMS,
    body: Submission,
    example: { expectedSeq: 1, action: { type: 'ready', nonce: 'any text of my own' } },
    response: Submitted,
    json: viewJson,
    problems: ['wrong-seat', 'stale-seq', 'illegal-action', 'cannot-undo', 'match-finished', 'limit-reached'],
    graphql: { spread: true, idAs: 'matchId' },
    run: ({ service, caller, params, body, idempotency }) =>
      submitAction(service, caller, params.id, body, idempotency),
  }),
  operation({
    name: 'log',
    route: 'GET /v1/matches/{id}/log',
    summary: "Read a match's entries, in order",
    access: 'watcher',
    params: MATCH_PARAMS,
    query: { after: After, ...pageQuery(MAX_PAGE) },
    response: PageOf(Entry),
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params, query }) => readLog(service, caller, params.id, query),
  }),
  operation({
    name: 'streamTicket',
    route: 'POST /v1/matches/{id}/stream-tickets',
    summary: "Get a ticket with which a browser's EventSource can open the stream",
    access: 'watcher',
    params: MATCH_PARAMS,
    response: StreamTicket,
    graphql: { idAs: 'matchId' },
    async run({ service, caller, params }) {
      admit(await service.book.latest(params.id), caller);
      return issueTicket(service.signer, caller, params.id);
    },
  }),
  operation({
    name: 'reissueToken',
    route: 'POST /v1/matches/{id}/seats/{seat}/token',
    summary: "Replace a seat's lost or leaked token",
    description: 'The old token stops working, and both coaches see an entry that says so.',
    access: 'rule',
    effect: 'creates',
    params: { ...MATCH_PARAMS, seat: Seat },
    response: ReissuedToken,
    problems: ['limit-reached'],
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params, idempotency }) =>
      reissueToken(service, caller, params.id, params.seat, idempotency),
  }),
  operation({
    name: 'deleteMatch',
    route: 'DELETE /v1/matches/{id}',
    summary: 'Delete a match with its whole log, for good',
    access: 'admin',
    params: MATCH_PARAMS,
    problems: ['in-use'],
    run: ({ service, caller, params }) => deleteMatch(service, caller, params.id),
  }),
];
