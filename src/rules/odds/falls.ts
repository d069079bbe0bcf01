/** The ways that a roll can fall. Those that the rules cannot tell apart are taken together. */

import { FACES } from '../procedures/blocking/block-dice.js';
import { net, sum } from '../referee/dice.js';
import type { DiceCall } from '../referee/game.js';
import { can } from '../skills/skill-book.js';
import { opponentsOf, playerOf } from '../state/board.js';
import type { EventOf } from '../state/events.js';
import { blockIn, rankedFaces } from './block-results.js';
import { type Ratio, ratio } from './ratio.js';
import type { Rehearsal } from './rehearsal.js';

export interface Fall {
  /** One throw that stands for them all. */
  readonly values: number[];
  readonly chance: Ratio;
}

/** The first holds the highest throw. The roll's event is at `from` or later, and the rule has since gone on. */
export function fallsOf(game: Rehearsal, call: DiceCall, from: number): Fall[] {
  if (call.for === 'block') return blockFalls(game, call, from);
  const roll = game.events.slice(from).find((event) => event.type === 'rolled');
  const lead = roll && leadInChase(game, roll);
  if (lead !== undefined) return grouped(call, (values) => Math.sign(sum(values) + lead));
  const needed = roll && !facesMatter(game, roll) ? roll.needed : undefined;
  return grouped(call, needed === undefined ? sum : (values) => Number(sum(values) >= needed));
}

/** For the second die of a chase, which nobody re-rolls: how far ahead its player is before it is added. */
function leadInChase(game: Rehearsal, roll: EventOf<'rolled'>): number | undefined {
  const first = game.events[game.events.indexOf(roll) - 1];
  if (first?.type !== 'rolled' || first.for !== roll.for || !game.rules.skills.get(roll.for)?.chasesLeaver)
    return undefined;
  return net(roll.modifiers) - net(first.modifiers) - sum(first.values);
}

/** Some skills are declared once the die is seen, and so make more of it than success or failure. */
function facesMatter(game: Rehearsal, roll: EventOf<'rolled'>): boolean {
  if (roll.for !== 'dodge' || !roll.player) return roll.for === 'armour';
  const player = playerOf(game.state, roll.player);
  return can(game, player, 'savesDodge') || opponentsOf(game.state, player).some((it) => can(game, it, 'spoilsDodge'));
}

/** Block dice come to the one face that would be picked from them. */
function blockFalls(game: Rehearsal, { count, sides }: DiceCall, from: number): Fall[] {
  const block = blockIn(game, from);
  if (!block) throw new Error('block dice were rolled with no block');
  let left = sides;
  const falls = rankedFaces(game, block).map((face) => {
    const before = left;
    left -= FACES.filter((each) => each === face).length;
    const values = Array<number>(count).fill(FACES.lastIndexOf(face) + 1);
    return { values, chance: ratio(before ** count - left ** count, sides ** count) };
  });
  return falls.sort((a, b) => sum(b.values) - sum(a.values));
}

function grouped({ count, sides }: DiceCall, kindOf: (values: number[]) => number): Fall[] {
  const kinds = new Map<number, { values: number[]; ways: number }>();
  const throws = sides ** count;
  for (let index = throws - 1; index >= 0; index--) {
    const values: number[] = [];
    for (let die = 0; die < count; die++) values.push((Math.floor(index / sides ** die) % sides) + 1);
    const kind = kinds.get(kindOf(values));
    if (kind) kind.ways++;
    else kinds.set(kindOf(values), { values, ways: 1 });
  }
  return [...kinds.values()].map(({ values, ways }) => ({ values, chance: ratio(ways, throws) }));
}
