import { plus, type Ratio } from '../../rules/odds/ratio.js';
import { everyone } from '../../rules/state/board.js';
import type { State } from '../../rules/state/state.js';

/** One way that things may stand after some rolls, and the chance that they do. */
export interface World {
  readonly state: State;
  readonly chance: Ratio;
}

/** Joins the worlds that no later roll of the turn can tell apart. The first of each kind stands for it. */
export function merged<W extends World>(worlds: readonly W[], more = (_world: W): string => ''): W[] {
  const kinds = new Map<string, W>();
  for (const world of worlds) {
    const kind = kindOf(world.state) + more(world);
    const first = kinds.get(kind);
    kinds.set(kind, first ? { ...first, chance: plus(first.chance, world.chance) } : world);
  }
  return [...kinds.values()];
}

function kindOf(state: State): string {
  const { ball, activation, home, away, scored } = state;
  let kind = JSON.stringify([ball, activation, home.rerollUsed, away.rerollUsed, scored]);
  for (const { at, status, skillsUsed, conditions } of everyone(state))
    kind += at ? `${at.x},${at.y} ${status} ${skillsUsed.toSorted()} ${conditions};` : ';';
  return kind;
}
