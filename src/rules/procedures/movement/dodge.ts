import type { Square } from '../../pitch/square.js';
import type { Game, Rule } from '../../referee/game.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { Player } from '../../state/state.js';
import { agilityTest } from '../rolls/agility.js';
import { neededFor, passes, type Test } from '../rolls/test.js';

/** A dodge whose die has been seen. */
export interface Dodge {
  readonly test: Test;
  die: number;
  /** Set by an opponent who has spoiled it: what becomes of him once the dodger has gone, or stayed. */
  afterwards?: () => void;
}

const BASE = { value: +1, because: 'a dodge' };

/** Whether leaving a tackle zone takes a roll. A play may spare him that (SP-10). */
export function mustDodge(player: Player): boolean {
  return !player.conditions.includes('no-dodges');
}

/** MOVE-4 */
export function dodgeTest(game: Game, player: Player, leaving: readonly Player[], to: Square): Test {
  return agilityTest(game, { for: 'dodge', rule: 'MOVE-4', player, at: to, base: BASE, leaving });
}

/** Rolls a dodge, with the skills that are declared after seeing the die (SKILL-2). */
export function* rollDodge(
  game: Game,
  base: Test,
  watchers: readonly Player[],
  noTeamReroll?: string,
): Rule<{ dodged: boolean; afterwards?: () => void }> {
  const { player, rule, target, modifiers, source, against } = base;
  const afterRoll = (die: number): Rule => declareSkills(game, dodge, die, watchers);
  const test = { player, for: base.for, rule, target, modifiers, source, against, noTeamReroll, afterRoll };
  const dodge: Dodge = { test, die: 0 };
  return { dodged: yield* passes(game, test), afterwards: dodge.afterwards };
}

function isFailing({ die, test }: Dodge): boolean {
  return die < neededFor(test);
}

function* declareSkills(game: Game, dodge: Dodge, die: number, watchers: readonly Player[]): Rule {
  dodge.die = die;
  if (isFailing(dodge)) yield* save(game, dodge);
  if (dodge.afterwards || isFailing(dodge)) return;
  for (const marker of watchers) {
    for (const skill of skillsOf(game, marker).spoilsDodge) {
      if (!dodge.afterwards) yield* skill.spoilsDodge(game, marker, dodge);
    }
  }
  if (isFailing(dodge)) yield* save(game, dodge);
}

function* save(game: Game, dodge: Dodge): Rule {
  for (const skill of skillsOf(game, dodge.test.player).savesDodge)
    if (isFailing(dodge)) yield* skill.savesDodge(game, dodge);
}

/** Changes a dodge whose die has been seen. The change holds for a re-roll too. */
export function adjustDodge(
  game: Game,
  { test, die }: Dodge,
  rule: string,
  change: Partial<Pick<Test, 'target' | 'modifiers'>>,
): void {
  Object.assign(test, change);
  const needed = neededFor(test);
  game.emit({
    type: 'roll-adjusted',
    for: test.for,
    player: test.player.id,
    rule,
    modifiers: test.modifiers,
    needed,
    success: die >= needed,
  });
}
