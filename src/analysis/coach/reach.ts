/** Every square that a player can get to, in one sweep. It is rougher than the odds that the service publishes. */

import { indexOf, inScoringZone, neighboursOn } from '../../rules/pitch/pitch.js';
import { type Square, same } from '../../rules/pitch/square.js';
import { RUSHES } from '../../rules/procedures/movement/allowance.js';
import { dodgeTest, mustDodge } from '../../rules/procedures/movement/dodge.js';
import { rushTest } from '../../rules/procedures/movement/step.js';
import { skillRerolls } from '../../rules/procedures/rolls/rerolls.js';
import { neededFor, type Test } from '../../rules/procedures/rolls/test.js';
import { can, cancelledBy } from '../../rules/skills/skill-book.js';
import { isRooted, isStanding, squareOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import type { Survey } from './survey.js';

export interface Route {
  readonly at: Square;
  readonly before: Route | null;
  readonly steps: number;
  /** The chance of arriving on his feet. */
  readonly chance: number;
}

export interface Reach {
  readonly player: Player;
  /** The steps that he can take with no rush, and with all of them. */
  readonly free: number;
  readonly limit: number;
  readonly rushChance: number;
  /** The safest route to each square, his own first. */
  readonly routes: readonly Route[];
  to(square: Square): Route | undefined;
}

export const STANDING_COST = 3;

/** The chance of passing a test, with a re-roll if one of his own skills gives it. */
export function chanceOf(board: Survey, test: Test): number {
  const chance = (7 - neededFor(test)) / 6;
  const again = skillRerolls(board, test).some(
    (skill) => skill.rerolls.rolls !== 'any' && !cancelledBy(board, skill, test.against ?? []),
  );
  return again ? chance * (2 - chance) : chance;
}

function movementOf(board: Survey, player: Player): number {
  const { activation } = board.state;
  if (activation?.player === player.id) return player.ma - activation.movementUsed;
  return isStanding(player) || can(board, player, 'standsUpFree') ? player.ma : Math.max(0, player.ma - STANDING_COST);
}

/** Dodges from one square differ mostly by the tackle zones entered, so the rules are asked once for each number. */
function dodgeChances(board: Survey, player: Player): (from: Square, to: Square) => number {
  const known = new Map<number, number>();
  return (from, to) => {
    const key = indexOf(board.pitch, from) * 9 + board.foesAround(to).length;
    const chance = known.get(key) ?? chanceOf(board, dodgeTest(board, player, board.foesAround(from), to));
    known.set(key, chance);
    return chance;
  };
}

export function reachOf(board: Survey, player: Player, canMove = true): Reach {
  const { pitch } = board;
  const free = movementOf(board, player);
  const limit = canMove && !isRooted(player) ? free + RUSHES : 0;
  const rushChance = chanceOf(board, rushTest(board, player));
  const dodgeChance = dodgeChances(board, player);
  const endsMove = (at: Square): boolean =>
    same(at, board.looseBall) || (player === board.carrier && inScoringZone(pitch, player.side, at));

  // A square with a player on it starts as certain, so that no route improves on it.
  const safest = new Float64Array(pitch.length * pitch.width);
  for (const each of [...board.mates, ...board.foes]) safest[indexOf(pitch, squareOf(each))] = 1;
  const start: Route = { at: squareOf(player), before: null, steps: 0, chance: 1 };
  const found = new Map([[indexOf(pitch, start.at), start]]);

  let edge = [start];
  for (let steps = 1; steps <= limit; steps++) {
    const next: Route[] = [];
    for (const before of edge) {
      const footing = before.chance * (steps > free ? rushChance : 1);
      const dodging = mustDodge(player) && board.foesAround(before.at).length > 0;
      for (const at of neighboursOn(pitch, before.at)) {
        const index = indexOf(pitch, at);
        const rival = safest[index] ?? 1;
        if (footing <= rival) continue;
        const chance = dodging ? footing * dodgeChance(before.at, at) : footing;
        if (chance <= rival) continue;
        const route = { at, before, steps, chance };
        safest[index] = chance;
        found.set(index, route);
        if (!endsMove(at)) next.push(route);
      }
    }
    edge = next;
  }
  return { player, free, limit, rushChance, routes: [...found.values()], to: (at) => found.get(indexOf(pitch, at)) };
}

export function pathOf(route: Route): Square[] {
  return route.before ? [...pathOf(route.before), route.at] : [];
}
