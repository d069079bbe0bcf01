import { type TOptional, type TString, Type } from '@sinclair/typebox';
import { requireScope } from '../../../access/caller.js';
import { Bot } from '../../../analysis/bots.js';
import { coachesOf } from '../../../campaigns/coaches.js';
import { open } from '../../../campaigns/context.js';
import { ImportedResults, ImportedTeams, importResults, importTeams } from '../../../campaigns/imports.js';
import {
  AnchoredCampaign,
  CampaignExport,
  exportOf,
  readCampaignExport,
  verifyCampaign,
} from '../../../campaigns/log/proof.js';
import { type Season, type Stage, stageOf } from '../../../campaigns/season/season.js';
import { nafFile, resultsSheet, standingsSheet } from '../../../campaigns/views/files.js';
import { tableOf } from '../../../campaigns/views/tables.js';
import { MOST_BYTES, parseJson } from '../../../matches/proof/export-file.js';
import { inTime } from '../../../matches/proof/exports.js';
import { Verification } from '../../../matches/proof/verify.js';
import { noted, Shape, Text } from '../../../shapes/define.js';
import { type Operation, operation } from '../../operation.js';
import { FileToVerify } from '../disputes.js';
import { dryRun, idOf, stageId } from './params.js';

const params = idOf('campaign');
const graphql = { idAs: 'campaignId' };

const Sheet = Shape('Spreadsheet', 'A CSV file.', { csv: Type.String() });
const NafFile = Shape('NafFile', 'The results, in the form that the NAF takes.', { xml: Type.String() });
export const SHEET_BYTES = 512 * 1024;
const Upload = Shape('Spreadsheet', 'A CSV file.', { csv: Type.String({ maxLength: SHEET_BYTES }) });

const ENTRANT_FIELDS = ['coach', 'teamName', 'race', 'nafName', 'nafNumber', 'externalId'] as const;
const RESULT_FIELDS = [
  'round',
  'home',
  'away',
  'homeTouchdowns',
  'awayTouchdowns',
  'homeCasualties',
  'awayCasualties',
] as const;

function columnQuery<F extends string>(fields: readonly F[]): Record<`${F}Column`, TOptional<TString>> {
  const column = (field: F) =>
    Type.Optional(
      Type.String({ maxLength: 200, description: `The heading or letter of the ${field} column. Empty for none.` }),
    );
  return Object.fromEntries(fields.map((field) => [`${field}Column`, column(field)])) as Record<
    `${F}Column`,
    TOptional<TString>
  >;
}

function columnsIn<F extends string>(
  fields: readonly F[],
  query: Partial<Record<`${F}Column`, string>>,
): Partial<Record<F, string>> {
  const named = fields.map((field) => [field, query[`${field}Column`]]);
  return Object.fromEntries(named.filter(([, heading]) => heading !== undefined));
}

const stageIn = (season: Season, id: string | undefined): Stage | undefined =>
  id === undefined ? undefined : stageOf(season, id);

export const FILES: readonly Operation[] = [
  operation({
    name: 'importTeams',
    route: 'POST /v1/campaigns/{id}/teams/import',
    summary: 'Enter the teams of a spreadsheet, each with the preset of its race',
    access: 'organise',
    effect: 'creates',
    params,
    query: {
      dryRun,
      bot: Type.Optional(noted(Bot, 'A bot to play for every one of them.')),
      ...columnQuery(ENTRANT_FIELDS),
    },
    body: Upload,
    upload: 'csv',
    bodyLimit: SHEET_BYTES,
    example: { csv: 'Coach,Team Name,Race\nZoë,Red Rippers,Orcs\n' },
    response: ImportedTeams,
    problems: ['illegal-import', 'illegal-campaign', 'limit-reached'],
    graphql: { ...graphql, spread: true },
    run: (call) =>
      importTeams(call, call.params.id, call.body.csv, {
        ...call.query,
        columns: columnsIn(ENTRANT_FIELDS, call.query),
      }),
  }),
  operation({
    name: 'importResults',
    route: 'POST /v1/stages/{id}/results/import',
    summary: 'Report the results of a spreadsheet',
    description:
      'Results that are recorded already are passed over. The rows of a round that is not yet paired are its draw.',
    access: 'organise',
    effect: 'creates',
    params: idOf('stage'),
    query: { dryRun, ...columnQuery(RESULT_FIELDS) },
    body: Upload,
    upload: 'csv',
    bodyLimit: SHEET_BYTES,
    example: { csv: 'Round,Home,Away,Home touchdowns,Away touchdowns\n1,Zoë,Bo,2,1\n' },
    response: ImportedResults,
    problems: ['illegal-import', 'illegal-campaign'],
    graphql: { idAs: 'stageId', spread: true },
    run: (call) =>
      importResults(call, call.params.id, call.body.csv, {
        ...call.query,
        columns: columnsIn(RESULT_FIELDS, call.query),
      }),
  }),
  operation({
    name: 'exportStandings',
    route: 'GET /v1/campaigns/{id}/export/standings',
    summary: 'Get the standings as a spreadsheet',
    access: 'follower',
    params,
    query: { stageId },
    response: Sheet,
    file: 'csv',
    graphql,
    async run(call) {
      const { id, season } = await open(call, call.params.id);
      return {
        csv: standingsSheet(tableOf(season, stageIn(season, call.query.stageId), await coachesOf(call.service.db, id))),
      };
    },
  }),
  operation({
    name: 'exportResults',
    route: 'GET /v1/campaigns/{id}/export/results',
    summary: 'Get the fixtures and their results as a spreadsheet',
    description: "One stage's sheet can be filled in and imported again.",
    access: 'follower',
    params,
    query: { stageId },
    response: Sheet,
    file: 'csv',
    graphql,
    async run(call) {
      const { id, season } = await open(call, call.params.id);
      return { csv: resultsSheet(season, stageIn(season, call.query.stageId), await coachesOf(call.service.db, id)) };
    },
  }),
  operation({
    name: 'exportNaf',
    route: 'GET /v1/campaigns/{id}/export/naf',
    summary: "Get the games that were played as the NAF's results file",
    access: 'follower',
    params,
    query: { organiser: Type.Optional(Text(120, "The organiser's NAF name. The campaign's name, if left out.")) },
    response: NafFile,
    file: 'xml',
    graphql,
    async run(call) {
      const { id, season } = await open(call, call.params.id);
      return {
        xml: nafFile(season, await coachesOf(call.service.db, id), call.query.organiser ?? season.settings.name),
      };
    },
  }),
  operation({
    name: 'exportCampaign',
    route: 'GET /v1/campaigns/{id}/export',
    summary: 'Get the whole campaign as one signed file',
    description: "It holds each match's id and last hash. Each match has an export of its own.",
    access: 'follower',
    params,
    response: CampaignExport,
    graphql: { ...graphql, asText: true },
    async run(call) {
      const { campaigns, db, signingKey } = call.service;
      const campaign = await open(call, call.params.id);
      const coaches = [...(await coachesOf(db, campaign.id))].map(([teamId, coach]) => ({ teamId, ...coach }));
      return exportOf(campaign, await campaigns.entries(campaign.id, 1, campaign.seq), coaches, signingKey);
    },
  }),
  operation({
    name: 'verifyCampaign',
    route: 'POST /v1/campaigns/verify',
    summary: "Check the signature, chain, dice and rules of a campaign's export",
    description: '`bb7 verify` does the same with no server, and takes a larger file.',
    access: 'read',
    body: Type.Unsafe<object>({ ...AnchoredCampaign, 'x-checked-later': true }),
    bodyLimit: MOST_BYTES,
    response: Verification,
    problems: ['newer-format', 'limit-reached'],
    graphql: {
      spread: true,
      takes: { shape: FileToVerify, toBody: ({ file, ...anchors }) => ({ ...parseJson(String(file)), ...anchors }) },
    },
    run({ service, caller, body }) {
      requireScope(caller, 'read');
      const file = readCampaignExport(body);
      return inTime(() => verifyCampaign(file, [service.signingKey.public.publicKey]));
    },
  }),
];
