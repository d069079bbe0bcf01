import { forward, squaresOf } from '../pitch/pitch.js';
import { adjacent, type Square, toward } from '../pitch/square.js';
import { rangeOf, refuseRange } from '../procedures/ball/reach.js';
import { throwMate } from '../procedures/ball/thrown-player.js';
import { type Manoeuvre, refuseTarget, wrongAction } from '../procedures/turn/manoeuvre.js';
import { refusal, useSkill } from '../referee/ask.js';
import type { Game } from '../referee/game.js';
import type { ActionOf } from '../state/actions.js';
import { playerOf, squareOf } from '../state/board.js';
import { rollFor, type Skill, skill } from './skill.js';
import { can, skillsOf } from './skill-book.js';

/** TTM-2 */
function shiftOf(game: Game): number {
  return game.rules.passShift + 1;
}

/** TTM-1 */
const throwing: Manoeuvre<ActionOf<'throw-team-mate'>> = {
  type: 'throw-team-mate',
  actions: ['pass'],
  candidates(game, { player: thrower }) {
    const inReach = (to: Square): boolean => rangeOf(game, thrower, to, shiftOf(game)) !== null;
    const squares = (): Square[] => squaresOf(game.rules.pitch).filter(inReach);
    const ahead = toward(squareOf(thrower), { x: forward(thrower.side), y: 0 }, 3);
    return game.state[thrower.side].players
      .filter((mate) => adjacent(mate.at, thrower.at))
      .map((mate) => ({
        action: { type: 'throw-team-mate', player: mate.id, to: inReach(ahead) ? ahead : squareOf(mate) },
        squares,
      }));
  },
  refuse(game, activation, { player: id, to }) {
    const { player: thrower } = activation;
    const fault = wrongAction(activation, throwing, 'TTM-1') ?? refuseTarget(game, thrower, id, 'team-mate', 'TTM-1');
    if (fault) return fault;
    const light = can(game, playerOf(game.state, id), 'canBeThrown');
    return light
      ? refuseRange(game, thrower, to, shiftOf(game))
      : refusal('TTM-1', `Only a standing player with Right Stuff can be thrown, and ${id} is not one.`);
  },
  *perform(game, activation, { player: id, to }) {
    activation.over = true;
    const { player: thrower } = activation;
    const mate = playerOf(game.state, id);
    const range = rangeOf(game, thrower, to, shiftOf(game));
    if (!range) throw new Error(`${thrower.id} was allowed a throw that is out of range`);
    for (const light of skillsOf(game, mate).canBeThrown) useSkill(game, mate, light);
    game.emit({ type: 'team-mate-aimed', player: thrower.id, target: id, to, ...range });
    for (const failing of skillsOf(game, thrower).beforeThrowing)
      if (!(yield* failing.beforeThrowing(game, thrower, mate))) return;
    yield* throwMate(game, { thrower, mate }, to, range.counted, rollFor(throwTeamMate).source);
  },
};

export const throwTeamMate: Skill = skill({
  id: 'throw-team-mate',
  category: 'racial',
  summary:
    'In a Pass action he may throw a standing team-mate next to him who has Right Stuff. The throw counts one band longer than a pass.',
  name: 'Throw Team-Mate',
  manoeuvre: throwing,
});
