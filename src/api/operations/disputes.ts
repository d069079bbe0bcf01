import { Type } from '@sinclair/typebox';
import { PublicKey } from '../../access/signing-key.js';
import { CreatedMatch } from '../../matches/create.js';
import { Ruling } from '../../matches/entry.js';
import { forkMatch, NewFork } from '../../matches/fork.js';
import {
  ANCHORS,
  AnchoredExport,
  ExportFile,
  MOST_BYTES,
  parseExport,
  readExport,
} from '../../matches/proof/export-file.js';
import { exportMatch, verifyFile } from '../../matches/proof/exports.js';
import { Verification } from '../../matches/proof/verify.js';
import { At, OptionsAt, optionsAt } from '../../matches/read.js';
import { makeRuling, Ruled } from '../../matches/rulings.js';
import { MAX_PAGE, PageOf, pageOfList, pageQuery } from '../../requests/page.js';
import { Shape } from '../../shapes/define.js';
import { type Operation, operation } from '../operation.js';
import { confirmCredential } from './credential.js';
import { MATCH_PARAMS } from './matches.js';

/** The verifier reads the file itself, so as to tell a newer format from a broken one. */
const AnyExport = Type.Unsafe<object>({ ...AnchoredExport, 'x-checked-later': true });

export const FileToVerify = Shape('FileToVerify', 'An export as text, with what to hold it to.', {
  file: Type.String({ maxLength: MOST_BYTES, description: 'The JSON of an export.' }),
  ...ANCHORS,
});

export const DISPUTES: readonly Operation[] = [
  operation({
    name: 'options',
    route: 'GET /v1/matches/{id}/options',
    summary: "Get the options that a coach had at an entry, as today's rules give them",
    description: 'While the match is live, the options that a secret gives are shown to its own seat only.',
    access: 'watcher',
    params: MATCH_PARAMS,
    query: { at: At },
    response: OptionsAt,
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params, query }) => optionsAt(service, caller, params.id, query.at),
  }),
  operation({
    name: 'export',
    route: 'GET /v1/matches/{id}/export',
    summary: 'Get the whole match as one signed file',
    access: 'watcher',
    params: MATCH_PARAMS,
    response: ExportFile,
    graphql: { idAs: 'matchId', asText: true },
    run: ({ service, caller, params }) => exportMatch(service, caller, params.id),
  }),
  operation({
    name: 'verify',
    route: 'POST /v1/verify',
    summary: "Check an export's signature, chain, dice, secrets and rules",
    access: 'credential',
    body: AnyExport,
    bodyLimit: MOST_BYTES,
    response: Verification,
    problems: ['newer-format', 'limit-reached'],
    graphql: {
      spread: true,
      takes: { shape: FileToVerify, toBody: ({ file, ...anchors }) => ({ ...parseExport(String(file)), ...anchors }) },
    },
    async run({ service, caller, body }) {
      await confirmCredential({ service, caller });
      return verifyFile(service, readExport(body));
    },
  }),
  operation({
    name: 'signingKeys',
    route: 'GET /v1/signing-keys',
    summary: 'List the keys that sign exports',
    description: 'Keep a copy before any dispute, and give it to `bb7 verify --key`.',
    access: 'open',
    query: pageQuery(MAX_PAGE),
    response: PageOf(PublicKey),
    run: ({ service, query }) => pageOfList([service.signingKey.public], query),
  }),
  operation({
    name: 'forkMatch',
    route: 'POST /v1/matches/{id}/forks',
    summary: 'Start a new match from an entry of this one, with fresh dice',
    description: 'It takes the `read` scope too. If the origin is live, its unrevealed secrets are drawn again.',
    access: 'play',
    effect: 'creates',
    params: MATCH_PARAMS,
    body: NewFork,
    example: { seq: 5, away: { bot: 'random' } },
    response: CreatedMatch,
    problems: ['match-finished'],
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params, body, idempotency }) => forkMatch(service, caller, params.id, body, idempotency),
  }),
  operation({
    name: 'makeRuling',
    route: 'POST /v1/matches/{id}/rulings',
    summary: 'Rewind or release a live match, award a result, or void a match',
    description: 'A ruling is a new entry that both coaches see. Nothing is erased.',
    access: 'rule',
    effect: 'creates',
    params: MATCH_PARAMS,
    body: Ruling,
    example: { type: 'rewind', seq: 5, reason: 'The move was sent by mistake.' },
    response: Ruled,
    problems: ['illegal-ruling', 'limit-reached'],
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params, body, idempotency }) => makeRuling(service, caller, params.id, body, idempotency),
  }),
];
