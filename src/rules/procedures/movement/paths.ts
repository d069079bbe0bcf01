/** Where a player can get to, and the safest way there. */

import { indexOf, inScoringZone, neighboursOn, onPitch } from '../../pitch/pitch.js';
import { adjacent, distance, type Square, same, show } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Refusal } from '../../referee/game.js';
import { cancelledBy } from '../../skills/skill-book.js';
import { ballLiesAt, canScore, everyone, hasBall, markers, playerAt, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { skillRerolls } from '../rolls/rerolls.js';
import { neededFor, type Test } from '../rolls/test.js';
import { movementLeft } from './allowance.js';
import { dodgeTest, mustDodge } from './dodge.js';
import { pickUpTest, rushTest } from './step.js';

/** MOVE-1 */
export function refusePath(
  game: Game,
  player: Player,
  path: readonly Square[],
  limit: number,
  rule: string,
): Refusal | null {
  let from = squareOf(player);
  for (const to of path) {
    if (!adjacent(from, to))
      return refusal('MOVE-1', `${show(to)} is not next to ${show(from)}. A path names every step.`);
    const fault = refuseSquare(game, player, to);
    if (fault) return fault;
    from = to;
  }
  if (path.length <= limit) return null;
  return refusal(rule, `The path has ${path.length} steps, and ${player.id} can take at most ${limit} more.`);
}

export function refuseSquare(game: Game, player: Player, to: Square): Refusal | null {
  if (!onPitch(game.rules.pitch, to)) return refusal('MOVE-1', `${show(to)} is off the pitch.`);
  const occupant = playerAt(game.state, to);
  return occupant && occupant !== player ? refusal('MOVE-1', `${occupant.id} is in ${show(to)}.`) : null;
}

/** Says which squares he may step to from a square. */
function waysOf(game: Game, player: Player): (from: Square) => readonly Square[] {
  const { pitch } = game.rules;
  const taken = new Uint8Array(pitch.length * pitch.width);
  for (const { at } of everyone(game.state)) if (at) taken[indexOf(pitch, at)] = 1;
  const scoring = hasBall(game.state, player) && canScore(game.state, player);
  return (from) => {
    // TD-2: a carrier who reaches the end zone goes no further.
    if (scoring && inScoringZone(pitch, player.side, from) && !same(from, player.at)) return [];
    return neighboursOn(pitch, from).filter((to) => !taken[indexOf(pitch, to)]);
  };
}

/** Every square within `limit` steps, nearest first. */
export function reachable(game: Game, player: Player, limit: number): Square[] {
  const { pitch } = game.rules;
  const waysFrom = waysOf(game, player);
  const steps = new Uint8Array(pitch.length * pitch.width);
  const found = [squareOf(player)];
  for (const from of found) {
    const taken = steps[indexOf(pitch, from)] ?? 0;
    if (taken >= limit) break;
    for (const to of waysFrom(from)) {
      if (steps[indexOf(pitch, to)]) continue;
      steps[indexOf(pitch, to)] = taken + 1;
      found.push(to);
    }
  }
  return found.slice(1);
}

interface Trail {
  readonly at: Square;
  readonly before: Trail | null;
  /** The chance of getting here on his feet. */
  readonly chance: number;
  /** The part of that chance in which his one dodge re-roll of the turn is unspent. */
  readonly fresh: number;
  /** Diagonal steps, so that of two equal paths the straighter wins. */
  readonly bends: number;
}

const TIE = 1e-12;

/**
 * The path with the best chance of arriving, or null if there is none. It weighs dodges, rushes and a pick-up on the
 * way, and his re-roll for dodges. Of equally safe paths it takes the shortest.
 */
export function safestPath(game: Game, player: Player, goal: Square, limit: number): Square[] | null {
  const { pitch } = game.rules;
  const waysFrom = waysOf(game, player);
  const kept = new Map<number, Trail[]>();
  // A move outside his own action has no rushes in it.
  const freeSteps = game.state.activation?.player === player.id ? movementLeft(game, player) : limit;
  let best: Trail | null = null;
  let edge: Trail[] = [{ at: squareOf(player), before: null, chance: 1, fresh: 1, bends: 0 }];

  for (let steps = 1; steps <= limit; steps++) {
    const arrivals: Trail[] = [];
    for (const trail of edge) {
      if (best && trail.chance <= best.chance + TIE) continue;
      const leaving = mustDodge(player) ? markers(game.state, player, trail.at) : [];
      for (const to of waysFrom(trail.at)) {
        if (distance(to, goal) <= limit - steps)
          arrivals.push(extend(game, player, trail, leaving, to, steps > freeSteps));
      }
    }
    edge = [];
    for (const trail of arrivals.sort((a, b) =>
      Math.abs(b.chance - a.chance) > TIE ? b.chance - a.chance : a.bends - b.bends,
    )) {
      const rivals = kept.get(indexOf(pitch, trail.at)) ?? [];
      if (rivals.some((rival) => rival.chance >= trail.chance - TIE && rival.fresh >= trail.fresh - TIE)) continue;
      kept.set(indexOf(pitch, trail.at), [...rivals, trail]);
      if (!same(trail.at, goal)) edge.push(trail);
      else if (!best || trail.chance > best.chance + TIE) best = trail;
    }
  }
  return best && stepsOf(best);
}

function extend(game: Game, player: Player, trail: Trail, leaving: Player[], at: Square, rushing: boolean): Trail {
  let { chance, fresh } = trail;
  if (leaving.length > 0) {
    const test = dodgeTest(game, player, leaving, at);
    const odds = oddsOf(test);
    const saved = hasOwnReroll(game, test) ? fresh * (1 - odds) * odds : 0;
    chance = chance * odds + saved;
    fresh *= odds;
  }
  let odds = rushing ? oddsWithReroll(game, rushTest(game, player)) : 1;
  if (ballLiesAt(game.state, at)) odds *= oddsWithReroll(game, pickUpTest(game, player, at));
  const bends = trail.bends + (at.x !== trail.at.x && at.y !== trail.at.y ? 1 : 0);
  return { at, before: trail, chance: chance * odds, fresh: fresh * odds, bends };
}

function oddsOf(test: Test): number {
  return (7 - neededFor(test)) / 6;
}

function hasOwnReroll(game: Game, test: Test): boolean {
  return skillRerolls(game, test).some(
    (skill) => !skill.rerolls.offeredAs && !cancelledBy(game, skill, test.against ?? []),
  );
}

function oddsWithReroll(game: Game, test: Test): number {
  const odds = oddsOf(test);
  return hasOwnReroll(game, test) ? odds * (2 - odds) : odds;
}

function stepsOf(trail: Trail): Square[] {
  return trail.before ? [...stepsOf(trail.before), trail.at] : [];
}
