import { type Static, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { Shape } from '../../shapes/define.js';
import { Profile } from '../state/lineup.js';
import races from './races.json' with { type: 'json' };
import type { TeamRules } from './team-rules.js';

const RosterPosition = Shape('RosterPosition', "One line of a race's roster.", {
  id: Type.String(),
  name: Type.String(),
  max: Type.Integer({ minimum: 1, description: 'The most of them that a team may have.' }),
  cost: Type.Integer({ minimum: 1 }),
  ...Profile.properties,
  access: Type.Array(Type.String(), { minItems: 1, description: 'The skill categories that are his own.' }),
});
export type RosterPosition = Static<typeof RosterPosition>;

export const Race = Shape('Roster', 'A race and the players that it may hire.', {
  id: Type.String(),
  name: Type.String(),
  rerollCost: Type.Integer({ minimum: 1 }),
  apothecary: Type.Boolean({ description: 'Whether it may have one.' }),
  maxBigGuys: Type.Integer({ minimum: 0 }),
  raises: Type.Optional(Type.String({ description: 'The position that a dead opponent may be raised as (CAM-12).' })),
  positions: Type.Array(RosterPosition, { minItems: 1 }),
});
export type Race = Static<typeof Race>;

/** With the base game's prices. */
export const RACES: readonly Race[] = Value.Parse(['Assert'], Type.Array(Race), races) as Race[];

/** A race with its prices in a ruleset's own money. */
export function priced(race: Race, { goldPiece }: TeamRules): Race {
  const positions = race.positions.map((position) => ({ ...position, cost: position.cost / goldPiece }));
  return { ...race, rerollCost: race.rerollCost / goldPiece, positions };
}

export function findRace(id: string, rules: TeamRules): Race | undefined {
  const race = RACES.find((each) => each.id === id);
  return race && priced(race, rules);
}

export function findPosition(race: Race | undefined, id: string): RosterPosition | undefined {
  return race?.positions.find((position) => position.id === id);
}
