/** The safest way to a square. One search serves both `move {to}` and the odds that are shown for it. */

import { IMPASSABLE, type Luck, TIE } from '../../odds/luck.js';
import { indexOf, inScoringZone } from '../../pitch/pitch.js';
import { distance, type Square, same } from '../../pitch/square.js';
import type { Game } from '../../referee/game.js';
import { canCatch, canScore, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { movementLeft } from './allowance.js';
import { waysOf } from './paths.js';
import { type Obstacle, terrainOf } from './terrain.js';

export interface Trail {
  readonly at: Square;
  readonly before: Trail | null;
  readonly steps: number;
  readonly luck: Luck;
  /** The rolls of its last step, in order. */
  readonly obstacles: readonly Obstacle[];
  /** Whether its last step may change the board. `luck` counts the rolls after that as if it had not. */
  readonly unsettles: boolean;
  /** Whether he has picked up the ball on the way. */
  readonly fetched: boolean;
  /** Diagonal steps, so that of two equal paths the straighter wins. */
  readonly bends: number;
  beaten: boolean;
}

/** The path with the best chance of arriving, or null if there is none. Of equally safe paths it takes the shortest. */
export function safestPath(game: Game, player: Player, goal: Square, limit: number): Square[] | null {
  const trail = safestTrails(game, player, limit, goal)[indexOf(game.rules.pitch, goal)];
  return trail ? stepsOf(trail) : null;
}

function stepsOf(trail: Trail): Square[] {
  return trail.before ? [...stepsOf(trail.before), trail.at] : [];
}

/** The safest trail to each square, by the square's index. With a goal, only that one's is sure, and it is the same. */
export function safestTrails(game: Game, player: Player, limit: number, goal?: Square): (Trail | undefined)[] {
  const { state, rules } = game;
  const { pitch } = rules;
  // A move outside his own action has no rushes in it.
  const free = state.activation?.player !== player.id;
  const freeSteps = free ? limit : movementLeft(game, player);
  const waysFrom = waysOf(game, player);
  const terrain = terrainOf(game, player, free);
  const ball = state.ball.carrier === null ? state.ball.at : null;
  const pickUp = ball && terrain.pickUpAt(ball);

  const best: (Trail | undefined)[] = new Array(pitch.length * pitch.width);
  // A trail that is less safe so far is kept if it has more of his re-rolls left.
  const kept: (Trail[] | undefined)[] = new Array(best.length);
  const origin = { at: squareOf(player), before: null, steps: 0, luck: terrain.start, obstacles: [], bends: 0 };
  let edge: Trail[] = [{ ...origin, unsettles: false, fetched: false, beaten: false }];

  for (let steps = 1; steps <= limit; steps++) {
    const rush = steps > freeSteps ? terrain.rush : undefined;
    const toBeat = (goal && best[indexOf(pitch, goal)]?.luck.chance) ?? -1;
    const arrivals: Trail[] = [];
    for (const before of edge) {
      if (before.luck.chance <= toBeat + TIE) continue;
      const exit = terrain.exitFrom(before.at);
      // TD-2: the touchdown would end his move.
      const scores = before.fetched && inScoringZone(pitch, player.side, before.at) && canScore(state, player);
      const setOff = past(past(scores ? before.luck.after(IMPASSABLE) : before.luck, exit?.hold), rush);

      for (const at of waysFrom(before.at)) {
        if (goal && distance(at, goal) > limit - steps) continue;
        const dodge = exit?.dodgeTo(at);
        const onBall = !before.fetched && same(at, ball) ? (pickUp ?? undefined) : undefined;
        const luck = past(past(setOff, dodge), onBall);
        const fetched = before.fetched || onBall !== undefined;
        const bends = before.bends + (at.x !== before.at.x && at.y !== before.at.y ? 1 : 0);
        const rivals = kept[indexOf(pitch, at)];
        if (rivals && isOutdone(rivals, luck, fetched, steps, bends)) continue;

        // One who cannot hold the ball makes it bounce. He shuns it like a pick-up, but has no roll to make.
        const kicks = onBall !== undefined && !canCatch(player);
        const obstacles = [exit?.hold, rush, dodge, kicks ? undefined : onBall].filter((it) => it !== undefined);
        const unsettles = kicks || exit?.unsettles === true;
        const trail = { at, before, steps, luck, obstacles, unsettles, fetched, bends, beaten: false };
        for (const rival of rivals ?? []) rival.beaten ||= rival.steps === steps && covers(luck, fetched, rival);
        if (rivals) rivals.push(trail);
        else kept[indexOf(pitch, at)] = [trail];
        arrivals.push(trail);
      }
    }
    edge = arrivals.filter(({ beaten }) => !beaten);
    for (const trail of edge) {
      const index = indexOf(pitch, trail.at);
      if (isSafer(trail, best[index])) best[index] = trail;
    }
  }
  return best;
}

function past(luck: Luck, obstacle: Obstacle | undefined): Luck {
  return obstacle ? luck.after(obstacle.hazard) : luck;
}

function covers(luck: Luck, fetched: boolean, other: Trail): boolean {
  return (!fetched || other.fetched) && luck.covers(other.luck);
}

function isOutdone(rivals: readonly Trail[], luck: Luck, fetched: boolean, steps: number, bends: number): boolean {
  for (const rival of rivals) {
    if (rival.beaten || (rival.fetched && !fetched) || !rival.luck.covers(luck)) continue;
    if (rival.steps < steps || rival.bends <= bends || !covers(luck, fetched, rival)) return true;
  }
  return false;
}

function isSafer(trail: Trail, best: Trail | undefined): boolean {
  if (!best) return true;
  const lead = trail.luck.chance - best.luck.chance;
  return lead > TIE || (lead >= -TIE && trail.steps === best.steps && trail.bends < best.bends);
}
