import { type Luck, remembered } from '../../rules/odds/luck.js';
import { CERTAIN, times, total } from '../../rules/odds/ratio.js';
import { Budget, TooMuchWork } from '../../rules/odds/rehearsal.js';
import { indexOf } from '../../rules/pitch/pitch.js';
import type { Square } from '../../rules/pitch/square.js';
import { safestTrails, type Trail } from '../../rules/procedures/movement/safest-path.js';
import type { Game } from '../../rules/referee/game.js';
import { canCatch, playerOf } from '../../rules/state/board.js';
import type { State } from '../../rules/state/state.js';
import { arriving, attempt, type Stage } from './attempt.js';
import { type Chance, chanceOf, type PathOdds, type RollAhead } from './shapes.js';
import { merged, type World } from './worlds.js';

/** For all the paths on which the board may change. The nearest squares are served first. */
const UNSETTLED_WORK = 10_000;

interface Course {
  readonly path: Square[];
  readonly rolls: RollAhead[];
  /** Whether an opponent may have moved, or the ball bounced. */
  readonly unsettled: boolean;
  /** Whether that may have changed a later roll, so that the search's own figure will not do. */
  readonly inDoubt: boolean;
}

const chances = new WeakMap<Luck, Chance>();

/** `stageAt` sets the same player to act on another board. */
export function everyPath(
  game: Game,
  { player: id, limit, squares }: { player: string; limit: number; squares: readonly Square[] },
  stageAt: (state: State, budget: Budget) => Stage,
): PathOdds[] {
  const player = playerOf(game.state, id);
  const trails = safestTrails(game, player, limit);
  const courses = new Map<Trail, Course>();
  const reached = new Map<Trail, World[]>();
  const budget = new Budget(UNSETTLED_WORK);
  let exhausted = false;

  function courseOf(trail: Trail): Course {
    const { before, at, obstacles, unsettles } = trail;
    if (!before) return { path: [], rolls: [], unsettled: false, inDoubt: false };
    return remembered(courses, trail, () => {
      const { path, rolls, unsettled } = courseOf(before);
      const more = obstacles.map(({ for: purpose, needed }) => ({ for: purpose, needed, at }));
      return {
        path: [...path, at],
        rolls: more.length > 0 ? [...rolls, ...more] : rolls,
        unsettled: unsettled || unsettles,
        inDoubt: unsettled || (unsettles && (trail.fetched || !canCatch(player))),
      };
    });
  }

  function worldsAt(trail: Trail): World[] {
    const { before, at } = trail;
    if (!before) return [{ state: game.state, chance: CERTAIN }];
    return remembered(reached, trail, () => merged(worldsAt(before).flatMap((world) => stepFrom(world, at))));
  }

  function stepFrom({ state, chance }: World, to: Square): World[] {
    const stage = stageAt(state, budget);
    const { worked } = attempt(stage, { type: 'move', path: [to] }, arriving(stage, to));
    return worked.map((way) => ({ state: way.game.state, chance: times(chance, way.chance) }));
  }

  function rehearsed(trail: Trail): Chance | undefined {
    try {
      return exhausted ? undefined : chanceOf(total(worldsAt(trail)));
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
      exhausted = true;
      return undefined;
    }
  }

  return squares.map((to): PathOdds => {
    const trail = trails[indexOf(game.rules.pitch, to)];
    if (!trail) throw new Error(`no path to ${to.x},${to.y}, though it is offered`);
    const { path, rolls, inDoubt } = courseOf(trail);
    const chance = inDoubt ? rehearsed(trail) : searched(trail.luck);
    return chance ? { to, path, rolls, chance } : { to, path, rolls, chance: searched(trail.luck), estimated: true };
  });
}

function searched(luck: Luck): Chance {
  if (!chances.has(luck)) chances.set(luck, chanceOf(luck.exact));
  return chances.get(luck) as Chance;
}
