import { Type } from '@sinclair/typebox';
import { classic } from './classic.js';
import type { Ruleset } from './ruleset.js';
import { sevens } from './sevens.js';

export const RULESETS: readonly Ruleset[] = [sevens, classic];

export const RulesetId = Type.Unsafe<string>({
  type: 'string',
  enum: RULESETS.map(({ id }) => id),
  description: 'The id of a ruleset. Sevens if left out.',
});

/** Raised whenever a change to the rules could give other events for the same actions and dice. */
export const RULES_VERSION = 1;

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

export function rulesetOf(id: string = sevens.id): Ruleset {
  const ruleset = findRuleset(id);
  if (!ruleset) throw new Error(`there is no ruleset ${id}`);
  return ruleset;
}
