/** Plans that give the ball to a team-mate. */

import { neighboursOn } from '../../rules/pitch/pitch.js';
import { underRuler } from '../../rules/pitch/range.js';
import { distance, type Square } from '../../rules/pitch/square.js';
import { bandShift, rangeOf } from '../../rules/procedures/ball/reach.js';
import { agilityTest } from '../../rules/procedures/rolls/agility.js';
import type { Action } from '../../rules/state/actions.js';
import { canCatch, squareOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import type { Band } from '../../rules/state/words.js';
import { bestRun } from './moves.js';
import { goThen, type Plan } from './plan.js';
import { possessionWorth } from './possession.js';
import { chanceOf, type Reach, type Route, reachOf } from './reach.js';
import { best, type Survey } from './survey.js';
import { BALL } from './weights.js';

const BAND_BONUS: Record<Band, number> = { quick: +1, short: 0, long: -1, 'long-bomb': -2 };
const NOT_INTERCEPTED = 5 / 6;

export function deliveries(board: Survey, reach: Reach): Plan[] {
  const { player } = reach;
  const kept = possessionWorth(board, player, squareOf(player)) + BALL.partingWithIt;
  return board.mates.flatMap((mate) => {
    if (mate === player || !canCatch(mate)) return [];
    const to = squareOf(mate);
    const caught = rollChance(board, 'catch', mate, to, +1);
    const worth = (mate.acted ? 0 : bestRun(board, reachOf(board, mate))?.worth) || possessionWorth(board, mate, to);
    const planOf = (action: Action & { type: 'pass' | 'hand-off' }, route: Route, thrown: number): Plan => {
      const chance = route.chance * thrown * caught;
      return {
        player,
        as: action.type,
        gain: chance * worth - kept,
        chance,
        next: goThen(route, action),
        receiver: mate,
      };
    };

    const beside = neighboursOn(board.pitch, to).flatMap((square) => reach.to(square) ?? []);
    const handOffs = beside
      .sort((a, b) => a.steps - b.steps)
      .map((route) => planOf({ type: 'hand-off', target: mate.id }, route, 1));
    const passes = throwingSpots(board, reach, to).map((route) =>
      planOf({ type: 'pass', to }, route, throwChance(board, player, route.at, to)),
    );
    return [...handOffs, ...passes];
  });
}

/** Where he stands, and the unmarked square nearest the receiver among the safest to get to. */
function throwingSpots(board: Survey, { routes }: Reach, to: Square): Route[] {
  const open = routes.filter(({ at }) => board.foesAround(at).length === 0);
  const nearest = best(open, ({ at, chance }) => chance * board.pitch.length - distance(at, to));
  return [...routes.slice(0, 1), ...(nearest ? [nearest] : [])];
}

function throwChance(board: Survey, thrower: Player, from: Square, to: Square): number {
  const band = rangeOf(board, { ...thrower, at: from }, to, bandShift(board, thrower))?.counted;
  if (!band) return 0;
  const contested = board.foes.some((foe) => canCatch(foe) && underRuler(from, to, squareOf(foe)));
  return rollChance(board, 'pass', thrower, from, BAND_BONUS[band], band) * (contested ? NOT_INTERCEPTED : 1);
}

function rollChance(
  board: Survey,
  roll: 'pass' | 'catch',
  player: Player,
  at: Square,
  value: number,
  band?: Band,
): number {
  return chanceOf(
    board,
    agilityTest(board, { for: roll, rule: 'AG-3', player, at, band, base: { value, because: roll } }),
  );
}
