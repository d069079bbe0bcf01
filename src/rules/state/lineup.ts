import { type Static, Type } from '@sinclair/typebox';
import { Nullable, Shape } from '../../shapes/define.js';
import { SkillId } from './words.js';

export const Profile = Shape('Profile', 'Characteristics and skills.', {
  ma: Type.Integer({ description: 'Movement allowance.' }),
  st: Type.Integer({ description: 'Strength.' }),
  ag: Type.Integer({ description: 'Agility.' }),
  av: Type.Integer({ description: 'Armour value.' }),
  skills: Type.Array(SkillId),
});
export type Profile = Static<typeof Profile>;

export const PlayerProfile = Shape('PlayerProfile', 'A player as he enters a match.', {
  number: Type.Integer({ description: 'His shirt number.' }),
  name: Nullable(Type.String()),
  position: Nullable(Type.String({ description: "The id of his line in the race's roster." })),
  ...Profile.properties,
});
export type PlayerProfile = Static<typeof PlayerProfile>;

export const Absent = Type.Array(Type.Integer(), {
  description: 'The numbers of those on the roster who miss this match (CAM-4).',
});

export const Lineup = Shape('Lineup', 'A team as it enters a match, with nothing left to look up.', {
  name: Type.String(),
  race: Type.String(),
  rating: Type.Integer(),
  fanFactor: Type.Integer(),
  assistantCoaches: Type.Integer(),
  cheerleaders: Type.Integer(),
  rerolls: Type.Integer(),
  apothecary: Type.Boolean(),
  wizard: Type.Boolean(),
  players: Type.Array(PlayerProfile),
  absent: Type.Optional(Absent),
});
export type Lineup = Static<typeof Lineup>;
