/** The ball in nobody's hands: catches, bounces and throw-ins, until it is held or lies still. */

import { onPitch } from '../../pitch/pitch.js';
import { type Square, toward } from '../../pitch/square.js';
import { rollDirection, rollTotal } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import { NOTHING_TO_PLAY } from '../../referee/settled.js';
import { canCatch, playerAt } from '../../state/board.js';
import type { Flight, RollSource } from '../../state/events.js';
import { type AgilityRoll, agilityTest } from '../rolls/agility.js';
import { passes } from '../rolls/test.js';

/** The ball's last square on the pitch, and its first one off it. */
export interface Exit {
  readonly from: Square;
  readonly to: Square;
}

/** Bounces a ball that has been knocked loose, if there is one. */
export function settleBall(game: Game): Rule {
  const { at, bouncing } = game.state.ball;
  return bouncing && at ? bounceToRest(game, at) : NOTHING_TO_PLAY;
}

function* bounceToRest(game: Game, from: Square): Rule {
  yield* throwIn(game, yield* bounce(game, from));
}

/** The ball comes down in a square: it is caught, or it bounces. */
export function* land(game: Game, to: Square, flight: Flight, bonus: AgilityRoll['base'] = null): Rule {
  if (!(yield* arrive(game, to, flight, bonus))) yield* bounceToRest(game, to);
}

/** BALL-1: the ball reaches a square. Returns whether someone there caught it. */
export function* arrive(game: Game, to: Square, flight: Flight, base: AgilityRoll['base'] = null): Rule<boolean> {
  game.emit({ type: 'ball-moved', to, flight });
  const player = playerAt(game.state, to);
  if (!player || !canCatch(player)) return false;
  if (!(yield* passes(game, agilityTest(game, { for: 'catch', rule: 'BALL-1', player, at: to, base })))) return false;
  game.emit({ type: 'ball-taken', player: player.id });
  return true;
}

/** BALL-3. Returns where it went out of play, if it did. */
export function* bounce(
  game: Game,
  start: Square,
  inPlay = (square: Square): boolean => onPitch(game.rules.pitch, square),
): Rule<Exit | null> {
  for (let from = start; ; ) {
    const to = toward(from, yield* rollDirection(game, 'bounce', 'BALL-3'));
    if (!inPlay(to)) return { from, to };
    if ((yield* arrive(game, to, 'bounce')) || !playerAt(game.state, to)) return null;
    from = to;
  }
}

/** BALL-4, BALL-5: the crowd throws it back, as often as it goes out. */
export function* throwIn(game: Game, firstExit: Exit | null | undefined): Rule {
  for (let exit = firstExit; exit; ) {
    const face = yield* rollTotal(game, { for: 'throw-in-direction', rule: 'BALL-4' });
    const direction = throwInDirection(game, exit.to, Math.ceil(face / 2) - 2);
    const distance = yield* rollTotal(game, { for: 'throw-in-distance', rule: 'BALL-5', count: 2 });

    let at: Square = exit.from;
    exit = null;
    // The starting square counts as the first.
    for (let counted = 1; counted < distance && !exit; counted++) {
      const next = toward(at, direction);
      if (onPitch(game.rules.pitch, next)) at = next;
      else exit = { from: at, to: next };
    }
    if (!exit && !(yield* arrive(game, at, 'throw-in'))) exit = yield* bounce(game, at);
  }
}

/** BALL-6: a ball that leaves through a corner has crossed the end line. */
function throwInDirection(game: Game, outside: Square, along: number): Square {
  if (outside.x < 0) return { x: 1, y: along };
  if (outside.x >= game.rules.pitch.length) return { x: -1, y: along };
  return { x: along, y: outside.y < 0 ? 1 : -1 };
}

/** PASS-8: so many squares, one at a time. Returns where it ends, or where it left the pitch. */
export function* scatter(
  game: Game,
  start: Square,
  squares = 3,
  source?: RollSource,
): Rule<{ at: Square; exit?: Exit }> {
  let at = start;
  for (let times = 0; times < squares; times++) {
    const to = toward(at, yield* rollDirection(game, 'scatter', 'PASS-8', source));
    if (!onPitch(game.rules.pitch, to)) return { at, exit: { from: at, to } };
    at = to;
  }
  return { at };
}
