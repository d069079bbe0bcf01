/** The safest way to a square. One search serves both `move {to}` and the odds that are shown for it. */

import { IMPASSABLE, type Luck, TIE } from '../../odds/luck.js';
import { indexOf, inScoringZone, neighbourTable } from '../../pitch/pitch.js';
import { distance, type Square, same } from '../../pitch/square.js';
import type { Game } from '../../referee/game.js';
import { canScore, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { movementLeft } from './allowance.js';
import { emptyRows, isEmptyIn, scoringColumn } from './reachable.js';
import { type Exit, type Obstacle, terrainOf } from './terrain.js';

export interface Trail {
  /** Its number within one search. */
  readonly id: number;
  readonly at: Square;
  readonly before: Trail | null;
  readonly steps: number;
  readonly luck: Luck;
  /** What its last step took. `luck` counts each as if the board had not changed before it. */
  readonly exit: Exit | undefined;
  readonly rush: Obstacle | undefined;
  readonly dodge: Obstacle | undefined;
  readonly pickUp: Obstacle | undefined;
  /** Whether he has picked up the ball on the way. */
  readonly fetched: boolean;
  /** Diagonal steps, so that of two equal paths the straighter wins. */
  readonly bends: number;
  /** The trail that came to the same square before it. */
  readonly rival: Trail | undefined;
  beaten: boolean;
}

/** The path with the best chance of arriving, or null if there is none. Of equally safe paths it takes the shortest. */
export function safestPath(game: Game, player: Player, goal: Square, limit: number): Square[] | null {
  const trail = safestTrails(game, player, limit, goal)[indexOf(game.rules.pitch, goal)];
  return trail ? stepsOf(trail) : null;
}

export function stepsOf(trail: Trail): Square[] {
  const path = new Array<Square>(trail.steps);
  for (let step = trail; step.before; step = step.before) path[step.steps - 1] = step.at;
  return path;
}

/** The safest trail to each square, by the square's index. With a goal, only that one's is sure, and it is the same. */
export function safestTrails(game: Game, player: Player, limit: number, goal?: Square): (Trail | undefined)[] {
  const { state, rules } = game;
  const { pitch } = rules;
  // A move outside his own action has no rushes in it.
  const free = state.activation?.player !== player.id;
  const freeSteps = free ? limit : movementLeft(game, player);
  const [around, empty, lastColumn] = [neighbourTable(pitch), emptyRows(game), scoringColumn(game, player)];
  const terrain = terrainOf(game, player, free);
  const ball = state.ball.carrier === null ? state.ball.at : null;
  // One who cannot hold the ball would make it bounce, and shuns it as if he had to pick it up.
  const onBall = ball ? terrain.pickUpAt(ball) : undefined;

  const best: (Trail | undefined)[] = new Array(pitch.length * pitch.width);
  // A trail that is less safe so far is kept if it has more of his re-rolls left.
  const latest: (Trail | undefined)[] = new Array(best.length);
  let made = 0;
  let edge = [trailFrom(squareOf(player), terrain.start)];

  for (let steps = 1; steps <= limit; steps++) {
    const rush = steps > freeSteps ? terrain.rush : undefined;
    const toBeat = (goal && best[indexOf(pitch, goal)]?.luck.chance) ?? -1;
    const arrivals: Trail[] = [];
    for (const before of edge) {
      if (before.beaten || before.luck.chance <= toBeat + TIE || (steps > 1 && before.at.x === lastColumn)) continue;
      const exit = terrain.exitFrom(before.at);
      // TD-2: the touchdown would end his move.
      const scores = before.fetched && inScoringZone(pitch, player.side, before.at) && canScore(state, player);
      const setOff = past(past(scores ? before.luck.after(IMPASSABLE) : before.luck, exit?.hold), rush);

      for (const at of around[indexOf(pitch, before.at)] ?? []) {
        if (!isEmptyIn(empty, at) || (goal && distance(at, goal) > limit - steps)) continue;
        const index = indexOf(pitch, at);
        // Most steps lead where a shorter trail has been with no worse luck, and need no closer look.
        const shorter = best[index];
        if (shorter && !shorter.fetched && shorter.luck.covers(setOff)) continue;

        const dodge = exit?.dodgeTo(at);
        const pickUp = !before.fetched && same(at, ball) ? onBall : undefined;
        const luck = past(past(setOff, dodge), pickUp);
        const fetched = before.fetched || pickUp !== undefined;
        const bends = before.bends + (at.x !== before.at.x && at.y !== before.at.y ? 1 : 0);
        const rival = latest[index];
        if (isOutdone(rival, luck, fetched, steps, bends)) continue;

        for (let it = rival; it?.steps === steps; it = it.rival) it.beaten ||= covers(luck, fetched, it);
        const trail = {
          id: ++made,
          at,
          before,
          steps,
          luck,
          exit,
          rush,
          dodge,
          pickUp,
          fetched,
          bends,
          rival,
          beaten: false,
        };
        latest[index] = trail;
        arrivals.push(trail);
      }
    }
    edge = arrivals;
    for (const trail of edge) {
      const index = indexOf(pitch, trail.at);
      if (!trail.beaten && isSafer(trail, best[index])) best[index] = trail;
    }
  }
  return best;
}

function trailFrom(at: Square, luck: Luck): Trail {
  const none = undefined;
  return {
    id: 0,
    at,
    before: null,
    steps: 0,
    luck,
    exit: none,
    rush: none,
    dodge: none,
    pickUp: none,
    fetched: false,
    bends: 0,
    rival: none,
    beaten: false,
  };
}

function past(luck: Luck, obstacle: Obstacle | undefined): Luck {
  return obstacle ? luck.after(obstacle.hazard) : luck;
}

function covers(luck: Luck, fetched: boolean, other: Trail): boolean {
  return (!fetched || other.fetched) && luck.covers(other.luck);
}

function isOutdone(latest: Trail | undefined, luck: Luck, fetched: boolean, steps: number, bends: number): boolean {
  for (let rival = latest; rival; rival = rival.rival) {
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
