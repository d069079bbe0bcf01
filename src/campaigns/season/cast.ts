/** Who was in a game, and who is left after it. It is worked out afresh for each result, so that two can be compared. */
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import { other, type Side } from '../../rules/state/words.js';
import type { RosterPlayer } from '../shapes/events.js';
import { type FixtureResult, type LastingInjury, wasPlayed } from '../shapes/results.js';
import { freeNumber, raceOf, rookie } from './roster.js';
import type { Fixture } from './season.js';

export type Rosters = NonNullable<Fixture['fixed']>;
type Injuries = Readonly<Record<Side, Pick<FixtureResult[Side], 'injuries'>>>;

export const ROTTED_POSITION = 'beastman';

function victims(result: Injuries, side: Side, fate: LastingInjury['fate']): LastingInjury[] {
  return result[other(side)].injuries.filter((injury) => injury.fate === fate);
}

function nameOf(rosters: Rosters, side: Side, number: number): string | null {
  return rosters[side].squad.players.find((player) => player.number === number)?.name ?? null;
}

/** The roster as it was fixed, with the Zombie who joined during the game (CAM-12). */
export function castOf(ruleset: Ruleset, rosters: Rosters, result: Injuries, side: Side): RosterPlayer[] {
  const { squad } = rosters[side];
  const [raised] = victims(result, side, 'raised');
  const { raises } = raceOf(ruleset, squad);
  if (!raised || !raises) return [...squad.players];
  const name = nameOf(rosters, other(side), raised.number);
  return [...squad.players, rookie(`${rosters.seq}-raised`, freeNumber(squad.players), raises, name)];
}

/** CAM-4, CAM-13: the roster that a result leaves, before it is asked whether the recruits have room. */
export function survivorsOf(
  ruleset: Ruleset,
  rosters: Rosters,
  result: FixtureResult | null,
  side: Side,
): RosterPlayer[] {
  if (!wasPlayed(result)) return [...rosters[side].squad.players];
  const injuryOf = ({ number }: RosterPlayer) => result[side].injuries.find((each) => each.number === number)?.injury;
  const survivors = castOf(ruleset, rosters, result, side)
    .filter((player) => injuryOf(player) !== 'dead')
    .map((player) => ({ ...player, missing: injuryOf(player) === 'seriously-injured' }));
  for (const { number } of victims(result, side, 'rotted')) {
    const id = `${rosters.seq}-rotted-${number}`;
    survivors.push(rookie(id, freeNumber(survivors), ROTTED_POSITION, nameOf(rosters, other(side), number)));
  }
  return survivors;
}

/** How a player who was not on the fixed roster came by his place. */
export function recruitmentOf({ id }: RosterPlayer, { seq }: Rosters): { cause: string; rule: string } | undefined {
  if (id === `${seq}-raised`) return { cause: 'raised', rule: 'CAM-12' };
  return id.startsWith(`${seq}-rotted-`) ? { cause: 'rotted', rule: 'CAM-13' } : undefined;
}
