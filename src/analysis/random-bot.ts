import { byFace } from '../rules/referee/dice.js';
import type { Question } from '../rules/referee/game.js';
import type { Action } from '../rules/state/actions.js';

/** A die of any number of sides. */
export type Chance = (sides: number) => number;

/** Any option, and any of its squares, each as likely as the next. */
export function randomAnswer({ offers }: Question, chance: Chance): Action {
  const { action, squares } = byFace(offers, chance(offers.length));
  if (!squares) return action;
  const all = squares();
  return { ...action, to: byFace(all, chance(all.length)) } as Action;
}
