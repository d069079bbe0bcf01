/** Plans that are only a move: running with the ball, fetching it, or taking up a station. */

import { type Square, same } from '../../rules/pitch/square.js';
import { pickUpTest } from '../../rules/procedures/movement/step.js';
import { canCatch, isStanding, squareOf } from '../../rules/state/board.js';
import { goThen, type Plan } from './plan.js';
import { possessionWorth } from './possession.js';
import { chanceOf, type Reach, type Route } from './reach.js';
import { feeding, stationsOf } from './stations.js';
import { best, type Survey } from './survey.js';
import { BALL, FALL, STANDING_UP } from './weights.js';

function safeFromBall({ looseBall }: Survey, { routes }: Reach): Route[] {
  return routes.filter(({ at }) => !same(at, looseBall));
}

/** Where he would run if he had the ball, and what the ball would then be worth. */
export function bestRun(board: Survey, reach: Reach): { route: Route; worth: number } | undefined {
  const { player } = reach;
  const worth = ({ at, chance }: Route): number =>
    chance * (possessionWorth(board, player, at) + feeding(board, player, at));
  const route = best(reach.routes, worth);
  return route && { route, worth: worth(route) };
}

export function running(board: Survey, reach: Reach): Plan[] {
  const { player } = reach;
  const run = bestRun(board, reach);
  if (!run) return [];
  const gain = run.worth - possessionWorth(board, player, squareOf(player));
  return [{ player, as: 'move', gain, chance: run.route.chance, next: goThen(run.route) }];
}

export function stationing(board: Survey, reach: Reach): Plan[] {
  const { player } = reach;
  const worthOf = stationsOf(board, player);
  const here = worthOf(squareOf(player));
  const gainOf = ({ at, chance }: Route): number => chance * (worthOf(at) - here) - (1 - chance) * FALL;
  const route = best(safeFromBall(board, reach), gainOf);
  if (!route) return [];
  const gain = gainOf(route) + (isStanding(player) ? 0 : STANDING_UP);
  return [{ player, as: 'move', gain, chance: route.chance, next: goThen(route) }];
}

export function fetching(board: Survey, reach: Reach, ball: Square): Plan[] {
  const { player } = reach;
  const route = reach.to(ball);
  if (!route?.before || !canCatch({ ...player, status: 'standing' })) return [];
  const pickUp = chanceOf(board, pickUpTest(board, player, ball));
  const spare = Math.max(0, reach.free - route.steps);
  const held = Math.max(BALL.fetched, possessionWorth(board, player, ball)) + BALL.squareToSpare * spare;
  const gain = route.chance * (pickUp * held - (1 - pickUp) * BALL.failedPickUp) - (1 - route.chance) * FALL;
  const plan = { player, gain, chance: route.chance * pickUp, next: goThen(route), claims: 'ball' } as const;
  // Declaring more than a Move costs nothing, and lets him part with the ball once he has it.
  const throws = player.ag > 3 || player.skills.includes('pass');
  return ([throws ? 'pass' : 'hand-off', 'move'] as const).map((as) => ({ ...plan, as }));
}
