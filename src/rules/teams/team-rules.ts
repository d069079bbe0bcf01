import { type Static, Type } from '@sinclair/typebox';
import { Shape } from '../../shapes/define.js';

export const TeamRules = Shape('TeamRules', "What a team may buy. Prices are in the ruleset's own money.", {
  budget: Type.Integer({ description: 'What a new team has to spend.' }),
  minPlayers: Type.Integer(),
  maxPlayers: Type.Integer(),
  goldPiece: Type.Integer({ description: "How many of the base game's gold pieces make one of this ruleset's." }),
  fanFactorPrice: Type.Integer(),
  staffPrice: Type.Integer({ description: 'The price of an assistant coach or a cheerleader.' }),
  apothecaryPrice: Type.Integer(),
  wizardPrice: Type.Integer({ description: 'The fee for one match, paid from the treasury.' }),
  racesWithoutWizard: Type.Array(Type.String()),
  buysRerolls: Type.Boolean({ description: 'Whether team re-rolls are for sale.' }),
});
export type TeamRules = Readonly<Static<typeof TeamRules>>;
