import { byFace, net, rollDice } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import type { Modifier, RollSource } from '../../state/events.js';
import { offerReroll, type Rerollable } from './rerolls.js';

/** A player's roll of one D6. Skills that are declared after the die is seen may change its target and modifiers. */
export interface Test extends Rerollable {
  readonly rule: string;
  /** The total that die and modifiers must reach. */
  target: number;
  modifiers: Modifier[];
  readonly source?: RollSource;
  /** Runs after each roll of the die, before success is judged. */
  afterRoll?(die: number): Rule;
}

/** The lowest face that succeeds. AG-2: a 1 never does, and a 6 always does. */
export function neededFor({ target, modifiers }: Pick<Test, 'target' | 'modifiers'>): number {
  return Math.min(6, Math.max(2, target - net(modifiers)));
}

/** Rolls a test with all its re-rolls, and returns the die that stands. */
export function* rollTest(game: Game, test: Test): Rule<number> {
  const die = yield* rollOnce(game, test, false);
  const needed = neededFor(test);
  if (die >= needed) return die;
  const outcome = (): string => `${test.player.id} failed his ${test.for} roll: ${die}, needing ${needed}.`;
  return (yield* offerReroll(game, test, outcome)) ? yield* rollOnce(game, test, true) : die;
}

export function* passes(game: Game, test: Test): Rule<boolean> {
  return (yield* rollTest(game, test)) >= neededFor(test);
}

function* rollOnce(game: Game, test: Test, rerolled: boolean): Rule<number> {
  const { player, rule, modifiers, source } = test;
  const needed = neededFor(test);
  const roll = { for: test.for, rule, side: player.side, player: player.id, modifiers, source, rerolled, needed };
  const die = byFace(yield* rollDice(game, roll), 1);
  if (test.afterRoll) yield* test.afterRoll(die);
  return die;
}
