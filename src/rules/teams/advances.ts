import { refusal } from '../referee/ask.js';
import { sum } from '../referee/dice.js';
import type { Refusal } from '../referee/game.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import type { Profile } from '../state/lineup.js';
import type { RosterPosition } from './races.js';

export const CHARACTERISTICS = ['ma', 'st', 'ag'] as const;
const MOST_GAINED = 2;
const HIGHEST = 10;
/** CAM-8: the last title. The Draft always takes a Mega Star, but a league that plays without it keeps him. */
const MOST_ROLLS = 6;

/** A profile with more skills, and whatever those add to it. */
export function withSkills(ruleset: Ruleset, { ma, st, ag, av, skills }: Profile, more: readonly string[]): Profile {
  const learned = [...new Set(more)].filter((id) => !skills.includes(id));
  const raising = ruleset.skills.kit(learned).raises;
  const gain = (what: 'ma' | 'av'): number => sum(raising.map(({ raises }) => raises[what] ?? 0));
  return { ma: ma + gain('ma'), st, ag, av: av + gain('av'), skills: [...skills, ...learned] };
}

export function advanced(ruleset: Ruleset, rookie: Profile, advances: readonly string[]): Profile {
  const profile = withSkills(
    ruleset,
    rookie,
    advances.filter((advance) => ruleset.skills.get(advance)),
  );
  for (const characteristic of CHARACTERISTICS) {
    profile[characteristic] += advances.filter((advance) => advance === characteristic).length;
  }
  return profile;
}

/** CAM-12, CAM-13: a body that is neither too big nor too small to be of use. */
export function isManSized({ st, skills }: Profile): boolean {
  return st <= 4 && !skills.includes('stunty');
}

/** CAM-7: why no Star Player Roll, however lucky, could give a player this advance after his earlier ones. */
export function refuseAdvance(
  ruleset: Ruleset,
  position: RosterPosition,
  earlier: readonly string[],
  advance: string,
): Refusal | null {
  if (earlier.length >= MOST_ROLLS)
    return refusal('CAM-8', `no player makes more than ${MOST_ROLLS} Star Player Rolls.`);
  const before = advanced(ruleset, position, earlier);
  const after = advanced(ruleset, position, [...earlier, advance]);
  const limitOf = (what: 'ma' | 'st' | 'ag' | 'av'): number => Math.min(position[what] + MOST_GAINED, HIGHEST);
  const excess = ([...CHARACTERISTICS, 'av'] as const).find(
    (what) => after[what] > before[what] && after[what] > limitOf(what),
  );
  if (excess) return refusal('CAM-7', `his ${excess.toUpperCase()} cannot pass ${limitOf(excess)}.`);
  if (CHARACTERISTICS.some((characteristic) => characteristic === advance)) return null;

  const skill = ruleset.skills.get(advance);
  if (!skill) return refusal('CAM-7', 'an advance is ma, st, ag or the id of a skill in the catalogue.');
  if (before.skills.includes(advance)) return refusal('CAM-7', 'he has it already.');
  if (skill.kind === 'racial-characteristic') return refusal('CAM-7', 'a racial characteristic is never learned.');
  if (skill.kind === 'skill' || position.access.includes(skill.category)) return null;
  return refusal('CAM-7', `it is a ${skill.category} trait, and his own categories are ${position.access.join(', ')}.`);
}
