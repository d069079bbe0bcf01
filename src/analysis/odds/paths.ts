import { type Luck, remembered } from '../../rules/odds/luck.js';
import { CERTAIN, times, total } from '../../rules/odds/ratio.js';
import { Budget, TooMuchWork } from '../../rules/odds/rehearsal.js';
import { indexOf } from '../../rules/pitch/pitch.js';
import { adjacent, type Square, show } from '../../rules/pitch/square.js';
import { safestTrails, stepsOf, type Trail } from '../../rules/procedures/movement/safest-path.js';
import type { Game } from '../../rules/referee/game.js';
import { canCatch, playerOf } from '../../rules/state/board.js';
import type { Player, State } from '../../rules/state/state.js';
import { arriving, attempt, type Stage } from './attempt.js';
import { type Chance, chanceOf, type PathOdds, type RollAhead } from './shapes.js';
import { merged, type World } from './worlds.js';

/** For all the paths on which the board may change. The nearest squares are served first. */
const UNSETTLED_WORK = 5000;

/** What a trail comes to. A step with no roll shares the course of the step before. */
interface Course {
  readonly rolls: RollAhead[];
  /** Whether an opponent may be following him, or the ball has bounced, so that any step may take a roll. */
  readonly unsettled: boolean;
  /** Opponents who may no longer be as they were. */
  readonly spoilers: readonly Player[];
  /** Set where a changed board may have changed a roll: the trail to rehearse, as the search's figure will not do. */
  readonly doubted: Trail | undefined;
}

const SETTING_OUT: Course = { rolls: [], unsettled: false, spoilers: [], doubted: undefined };

function courseOf(trail: Trail, player: Player, known: (Course | undefined)[]): Course {
  const { before, at, exit, rush, dodge, pickUp } = trail;
  if (!before) return SETTING_OUT;
  const earlier = known[before.id] ?? courseOf(before, player, known);
  known[before.id] = earlier;
  if (!exit && !rush && !pickUp && !earlier.unsettled) return earlier;

  const kicks = pickUp !== undefined && !canCatch(player);
  const rolls = earlier.rolls.slice();
  for (const roll of [exit?.hold, rush, dodge, kicks ? undefined : pickUp])
    if (roll) rolls.push({ for: roll.for, needed: roll.needed, at });

  const unsettled = earlier.unsettled || kicks || Boolean(exit?.chasers.length);
  const spoilers = exit?.spoilers.length ? [...earlier.spoilers, ...exit.spoilers] : earlier.spoilers;
  const changed =
    earlier.unsettled ||
    earlier.spoilers.some((it) => adjacent(it.at, before.at) || adjacent(it.at, at)) ||
    (pickUp && (unsettled || spoilers.length > 0));
  return { rolls, unsettled, spoilers, doubted: earlier.doubted || changed ? trail : undefined };
}

/** `stageAt` sets the same player to act on another board. */
export function everyPath(
  game: Game,
  { player: id, limit, squares }: { player: string; limit: number; squares: readonly Square[] },
  stageAt: (state: State, budget: Budget) => Stage,
): PathOdds[] {
  const player = playerOf(game.state, id);
  const trails = safestTrails(game, player, limit);
  const courses = new Array<Course | undefined>(trails.length);
  const rehearsed = rehearser(game.state, stageAt);

  const offered = squares.map((to) => {
    const trail = trails[indexOf(game.rules.pitch, to)];
    if (!trail) throw new Error(`no path to ${show(to)}, though it is offered`);
    return { trail, course: courseOf(trail, player, courses) };
  });
  const doubts = offered
    .map(({ course }) => course.doubted)
    .filter((it) => it !== undefined)
    .sort((a, b) => a.steps - b.steps);
  const rehearsals = new Map(doubts.map((trail) => [trail, rehearsed(trail)]));

  return offered.map(({ trail, course: { rolls, doubted } }): PathOdds => {
    const [to, path] = [trail.at, stepsOf(trail)];
    const chance = doubted ? rehearsals.get(doubted) : searched(trail.luck);
    return chance ? { to, path, rolls, chance } : { to, path, rolls, chance: searched(trail.luck), estimated: true };
  });
}

const chances = new WeakMap<Luck, Chance>();

function searched(luck: Luck): Chance {
  const chance = chances.get(luck) ?? chanceOf(luck.exact);
  chances.set(luck, chance);
  return chance;
}

/** Walks trails by the rules themselves, sharing their common steps, until the work is used up. */
function rehearser(
  start: State,
  stageAt: (state: State, budget: Budget) => Stage,
): (trail: Trail) => Chance | undefined {
  const budget = new Budget(UNSETTLED_WORK);
  const reached = new Map<Trail, World[]>();
  let exhausted = false;

  function worldsAt(trail: Trail): World[] {
    const { before, at } = trail;
    if (!before) return [{ state: start, chance: CERTAIN }];
    return remembered(reached, trail, () => merged(worldsAt(before).flatMap((world) => stepFrom(world, at))));
  }
  function stepFrom({ state, chance }: World, to: Square): World[] {
    const stage = stageAt(state, budget);
    const { worked } = attempt(stage, { type: 'move', path: [to] }, arriving(stage, to, true));
    return worked.map((way) => ({ state: way.game.state, chance: times(chance, way.chance) }));
  }

  return (trail) => {
    try {
      return exhausted && !reached.has(trail) ? undefined : chanceOf(total(worldsAt(trail)));
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
      exhausted = true;
      return undefined;
    }
  };
}
