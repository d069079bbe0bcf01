import { CustomPlay, checkCustomPlay, deletePlay, listPlays, PlayCheck, postPlay } from '../../matches/custom-plays.js';
import { MAX_PAGE, PageOf, pageQuery } from '../../requests/page.js';
import { PlayDefinition } from '../../rules/plays/vocabulary.js';
import { PlayId } from '../../rules/state/words.js';
import { type Operation, operation } from '../operation.js';
import { confirmCredential } from './credential.js';

const example: PlayDefinition = {
  id: 'second-wind',
  name: 'Second Wind',
  when: 'before-action',
  effects: [{ boost: 'ma', by: 2, who: 'player', until: 'end-of-action' }],
};

export const CUSTOM_PLAYS: readonly Operation[] = [
  operation({
    name: 'checkCustomPlay',
    route: 'POST /v1/special-plays/check',
    summary: 'Describe a custom play in plain words, and list everything that is wrong with it',
    access: 'credential',
    body: PlayDefinition,
    example,
    response: PlayCheck,
    async run({ service, caller, body }) {
      await confirmCredential({ service, caller });
      return checkCustomPlay(body);
    },
  }),
  operation({
    name: 'createCustomPlay',
    route: 'POST /v1/special-plays',
    summary: 'Post a custom play',
    description: 'A match then takes it by its id, in `options.specialPlays.customIds`.',
    access: 'organise',
    effect: 'creates',
    body: PlayDefinition,
    example,
    response: CustomPlay,
    problems: ['illegal-play', 'already-exists'],
    run: ({ service, caller, body, idempotency }) => postPlay(service.db, caller, body, idempotency),
  }),
  operation({
    name: 'customPlays',
    route: 'GET /v1/special-plays',
    summary: "List the organisation's custom plays",
    access: 'read',
    query: pageQuery(MAX_PAGE),
    response: PageOf(CustomPlay),
    run: ({ service, caller, query }) => listPlays(service.db, caller, query),
  }),
  operation({
    name: 'deleteCustomPlay',
    route: 'DELETE /v1/special-plays/{id}',
    summary: 'Delete a custom play',
    description: 'Matches that use it keep their copy.',
    access: 'organise',
    params: { id: PlayId },
    run: ({ service, caller, params }) => deletePlay(service.db, caller, params.id),
  }),
];
