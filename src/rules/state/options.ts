import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../../shapes/define.js';

export const MatchOptions = Shape('MatchOptions', 'The options that a match is played with.', {
  turnsPerHalf: Type.Integer({ minimum: 1, maximum: 16, description: 'The turns that each side has in a half.' }),
  wideZoneLimit: Type.Integer({
    minimum: 0,
    maximum: 11,
    description: 'The most players that a side may set up in each wide zone.',
  }),
  overtime: Type.Boolean({ description: 'Whether level scores go to sudden death, and then to a roll-off.' }),
});
export type MatchOptions = Static<typeof MatchOptions>;

export const ChosenOptions = Type.Partial(MatchOptions, {
  title: 'ChosenOptions',
  description: "The options to change from the ruleset's defaults.",
});
export type ChosenOptions = Static<typeof ChosenOptions>;
