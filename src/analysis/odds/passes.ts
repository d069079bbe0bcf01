import { remembered } from '../../rules/odds/luck.js';
import type { Square } from '../../rules/pitch/square.js';
import { couldIntercept } from '../../rules/procedures/ball/pass.js';
import { bandShift, rangeOf } from '../../rules/procedures/ball/reach.js';
import type { Game } from '../../rules/referee/game.js';
import { opponentsOf, playerAt, playerOf } from '../../rules/state/board.js';
import { attemptPass, receiverAt, rollsOf, type Stage } from './attempt.js';
import { chanceOf, type PassOdds } from './shapes.js';

export function passOdds(stage: Stage, to: Square): PassOdds {
  const { pass, interceptions } = attemptPass(stage, to);
  const declared = pass.ways[0]?.game.all('pass-declared')[0];
  return {
    to,
    receiver: receiverAt(stage.state, stage.player, to),
    band: declared?.counted ?? null,
    measured: declared?.measured ?? null,
    interceptors: interceptions.map(({ player, needed, chance }) => ({ player, needed, chance: chanceOf(chance) })),
    rolls: rollsOf(stage, pass).filter((roll) => roll.for === 'pass' || roll.for === 'catch'),
    chance: chanceOf(pass.chance),
  };
}

/** Passes to empty squares differ only by their range and by who is under the ruler, so few need rehearsing. */
export function everyPass(game: Game, stage: Stage, squares: readonly Square[]): PassOdds[] {
  const thrower = playerOf(game.state, stage.player);
  const shift = bandShift(game, thrower);
  const known = new Map<string, PassOdds>();
  return squares.map((to) => {
    const range = rangeOf(game, thrower, to, shift);
    const under = opponentsOf(game.state, thrower).filter(({ at }) => at && couldIntercept({ thrower, to, range }, at));
    const kind = [playerAt(game.state, to)?.id, range?.measured, ...under.map(({ id }) => id)].join();
    return { ...remembered(known, kind, () => passOdds(stage, to)), to };
  });
}
