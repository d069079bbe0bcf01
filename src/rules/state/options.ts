import { type Static, Type } from '@sinclair/typebox';
import { Shape, Words } from '../../shapes/define.js';
import { PlayDefinition } from '../plays/vocabulary.js';
import { PlayId } from './words.js';

export const PlayOptions = Shape('PlayOptions', 'How Special Plays are used.', {
  allowance: Words('PlayAllowance', 'A pick for the match, a pick for each half, any play once a turn, or none.', [
    'match',
    'half',
    'open',
    'off',
  ]),
  count: Type.Integer({ minimum: 1, maximum: 20, description: 'The plays in each pick.' }),
  cost: Words('PlayCost', 'Whether a play costs a team re-roll.', ['reroll', 'free']),
  banned: Type.Array(PlayId, {
    maxItems: 64,
    description: 'Plays that are left out. Under `open` it defaults to razzle-dazzle.',
  }),
  custom: Type.Array(PlayDefinition, { maxItems: 20, description: 'Plays that are added to the playbook.' }),
});
export type PlayOptions = Static<typeof PlayOptions>;

export const MatchOptions = Shape('MatchOptions', 'The options that a match is played with.', {
  turnsPerHalf: Type.Integer({ minimum: 1, maximum: 16, description: 'The turns that each side has in a half.' }),
  wideZoneLimit: Type.Integer({
    minimum: 0,
    maximum: 11,
    description: 'The most players that a side may set up in each wide zone.',
  }),
  overtime: Type.Boolean({ description: 'Whether level scores go to sudden death, and then to a roll-off.' }),
  desperateMeasures: Type.Boolean({ description: 'Whether a team that is rated more than 50 lower draws one.' }),
  specialPlays: PlayOptions,
});
export type MatchOptions = Static<typeof MatchOptions>;

const ChosenPlayOptions = Shape('ChosenPlayOptions', 'How Special Plays are used, where that is not as usual.', {
  ...Type.Partial(PlayOptions).properties,
  customIds: Type.Optional(
    Type.Array(PlayId, { maxItems: 20, description: 'Plays that the organisation has posted, to add to `custom`.' }),
  ),
});

export const ChosenOptions = Shape('ChosenOptions', "The options to change from the ruleset's defaults.", {
  ...Type.Partial(MatchOptions).properties,
  specialPlays: Type.Optional(ChosenPlayOptions),
});
export type ChosenOptions = Static<typeof ChosenOptions>;

export const USUAL_OPTIONS: MatchOptions = {
  turnsPerHalf: 8,
  wideZoneLimit: 2,
  overtime: false,
  desperateMeasures: true,
  specialPlays: { allowance: 'match', count: 1, cost: 'reroll', banned: [], custom: [] },
};

/** Every option's value. Any `customIds` must have been looked up, and put in `custom`. */
export function withDefaults(defaults: MatchOptions, chosen: ChosenOptions = {}): MatchOptions {
  const { customIds: _lookedUp, ...plays } = chosen.specialPlays ?? {};
  // SP-6
  const banned = plays.allowance === 'open' ? ['razzle-dazzle'] : defaults.specialPlays.banned;
  return { ...defaults, ...chosen, specialPlays: { ...defaults.specialPlays, banned, ...plays } };
}
