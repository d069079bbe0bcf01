import { Type } from '@sinclair/typebox';
import { At } from '../../matches/read.js';
import { Luck, PitchPicture, picturePitch, readTranscript, Transcript, weighLuck } from '../../matches/review.js';
import { MAX_PAGE, pageQuery } from '../../requests/page.js';
import { PlayerId, Side } from '../../rules/state/words.js';
import { noted } from '../../shapes/define.js';
import { type Operation, operation } from '../operation.js';
import { After, MATCH_PARAMS } from './matches.js';

const FILTERS = {
  half: Type.Optional(Type.Integer({ minimum: 1, maximum: 3, description: '1 or 2, or 3 for overtime.' })),
  turn: Type.Optional(Type.Integer({ minimum: 1, maximum: 99, description: 'The number of a turn in its half.' })),
  side: Type.Optional(noted(Side, "Only this side's turns.")),
  player: Type.Optional(noted(PlayerId, 'Only what concerns this player.')),
  type: Type.Optional(
    Type.String({ maxLength: 2000, description: 'Only events of these types, with commas between: rolled,injured.' }),
  ),
};

export const REVIEW: readonly Operation[] = [
  operation({
    name: 'transcript',
    route: 'GET /v1/matches/{id}/transcript',
    summary: 'Read a match, or one turn of it, in plain sentences',
    description: 'Filters combine: `half`, `turn` and `side` together give one turn.',
    access: 'watcher',
    params: MATCH_PARAMS,
    query: {
      ...FILTERS,
      after: After,
      ...pageQuery(),
      limit: Type.Optional(
        Type.Integer({ minimum: 1, maximum: MAX_PAGE, description: 'The most entries to return. All if left out.' }),
      ),
    },
    response: Transcript,
    renditions: ['text'],
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params, query }) => readTranscript(service, caller, params.id, query),
  }),
  operation({
    name: 'pitch',
    route: 'GET /v1/matches/{id}/pitch',
    summary: 'See the pitch at an entry, as SVG or as text',
    access: 'watcher',
    params: MATCH_PARAMS,
    query: { at: At },
    response: PitchPicture,
    renditions: ['svg', 'text'],
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params, query }) => picturePitch(service, caller, params.id, query.at),
  }),
  operation({
    name: 'luck',
    route: 'GET /v1/matches/{id}/luck',
    summary: "Weigh each coach's dice against fair ones",
    access: 'watcher',
    params: MATCH_PARAMS,
    response: Luck,
    renditions: ['text'],
    graphql: { idAs: 'matchId' },
    run: ({ service, caller, params }) => weighLuck(service, caller, params.id),
  }),
];
