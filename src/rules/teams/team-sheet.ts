import { type Static, Type } from '@sinclair/typebox';
import { Id, Shape, Text } from '../../shapes/define.js';

const Count = (description: string) => Type.Optional(Type.Integer({ minimum: 0, maximum: 99, description }));

const SheetPlayer = Shape('SheetPlayer', 'One player on a team sheet.', {
  number: Type.Integer({ minimum: 0, maximum: 99, description: 'His shirt number.' }),
  name: Type.Optional(Text(80, 'His name.')),
  position: Id("The id of a position in the race's roster."),
  advances: Type.Optional(
    Type.Array(Id('A skill id, or ma, st or ag.'), {
      maxItems: 32,
      description: 'On a veteran team: what his Star Player Rolls gave him.',
    }),
  ),
});
export type SheetPlayer = Static<typeof SheetPlayer>;

export const TeamSheet = Shape('TeamSheet', 'A team as its coach writes it down.', {
  name: Text(80, "The team's name."),
  race: Id('The id of a race.'),
  fanFactor: Count('1 if left out.'),
  apothecary: Type.Optional(Type.Boolean()),
  assistantCoaches: Count('0 if left out.'),
  cheerleaders: Count('0 if left out.'),
  rerolls: Count('Team re-rolls, where the ruleset sells them.'),
  veteran: Type.Optional(Type.Boolean({ description: 'True for a team that has played before: it has no budget.' })),
  treasury: Type.Optional(Type.Integer({ minimum: 0, maximum: 1e9, description: "A veteran team's unspent money." })),
  players: Type.Array(SheetPlayer, { maxItems: 64 }),
});
export type TeamSheet = Static<typeof TeamSheet>;
