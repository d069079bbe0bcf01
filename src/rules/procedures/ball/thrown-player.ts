/** A player who has been thrown, from the throw to the ground. */

import { directionOf, type Square } from '../../pitch/square.js';
import type { Game, Rule } from '../../referee/game.js';
import { playerAt, squareOf } from '../../state/board.js';
import type { RollSource } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import type { Band } from '../../state/words.js';
import { pushBack } from '../blocking/push.js';
import type { Blow } from '../harm/armour.js';
import { beatUp, type Lost, sendIntoCrowd } from '../harm/crowd.js';
import { knockDown } from '../harm/knock-down.js';
import { pileUp } from '../harm/pile-up.js';
import { disturbBall } from '../movement/step.js';
import { agilityTest } from '../rolls/agility.js';
import { passes, type Test } from '../rolls/test.js';
import { type Exit, scatter, settleBall, throwIn } from './loose-ball.js';
import { type Accuracy, rollToThrow } from './pass.js';

export interface Throw {
  readonly thrower: Player;
  readonly mate: Player;
}

/** TTM-9: his own fall is a turnover only if he held the ball. */
const BAD_LANDING: Blow = { cause: 'landing', turnoverRule: 'TTM-9' };

/** TTM-3 to TTM-5 */
export function* throwMate(game: Game, { thrower, mate }: Throw, to: Square, band: Band, source: RollSource): Rule {
  const accuracy = yield* rollToThrow(game, thrower, band, source);
  game.emit({ type: 'pass-thrown', player: thrower.id, accuracy });
  if (accuracy === 'fumbled') return yield* knockDown(game, mate, BAD_LANDING);

  game.emit({ type: 'launched', player: mate.id });
  const flight = accuracy === 'accurate' ? { at: to } : yield* scatter(game, to, 3, source);
  yield* comeDown(game, { thrower, mate }, flight, accuracy);
}

/** TTM-6 to TTM-8. One who was not thrown, but dropped, has no landing roll, and flattening a team-mate is no turnover. */
export function* comeDown(
  game: Game,
  toss: Throw,
  { at, exit }: { at: Square; exit?: Exit },
  accuracy: Accuracy | 'dropped',
): Rule {
  const { mate } = toss;
  if (exit) {
    const lost = sendIntoCrowd(game, mate, exit.to, exit.from);
    yield* beatUp(game, lost);
    return yield* throwIn(game, lost.ball);
  }
  const occupant = playerAt(game.state, at);
  if (occupant) return yield* crashInto(game, toss, occupant, accuracy === 'dropped' ? 'TO-9' : undefined);

  alight(game, mate, at);
  if (accuracy === 'dropped' || !(yield* passes(game, landingTest(game, mate, accuracy))))
    yield* knockDown(game, mate, BAD_LANDING);
  yield* settleBall(game);
}

function alight(game: Game, mate: Player, to: Square): void {
  game.emit({ type: 'landed', player: mate.id, to });
  disturbBall(game, mate);
}

function landingTest(game: Game, player: Player, accuracy: Accuracy): Test {
  const base = accuracy === 'accurate' ? { value: +1, because: 'an accurate throw' } : null;
  return agilityTest(game, { for: 'landing', rule: 'TTM-6', player, at: squareOf(player), base });
}

/** TTM-7 */
function* crashInto(game: Game, { thrower, mate }: Throw, occupant: Player, turnoverRule: Blow['turnoverRule']): Rule {
  const square = squareOf(occupant);
  const lost: Lost[] = [];
  const vacated = yield* pushBack(game, occupant, directionOf(squareOf(thrower), square), {
    by: thrower,
    chain: [],
    lost,
  });
  // If the occupant cannot be moved, the thrown player skids on to the first square that is free.
  let flight: { at: Square; exit?: Exit } = { at: square };
  while (!vacated && !flight.exit && playerAt(game.state, flight.at)) flight = yield* scatter(game, flight.at, 1);
  if (flight.exit) lost.push(sendIntoCrowd(game, mate, flight.exit.to, flight.exit.from));
  else alight(game, mate, flight.at);

  const falls: [Player, Blow][] = [
    [occupant, { cause: 'thrown-player', turnoverRule }],
    [mate, BAD_LANDING],
  ];
  yield* pileUp(
    game,
    falls.filter(([player]) => player.at),
    lost,
  );
}
