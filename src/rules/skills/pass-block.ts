import { adjacent, type Square, show } from '../pitch/square.js';
import { couldIntercept } from '../procedures/ball/pass.js';
import { askForFreeMove } from '../procedures/movement/free-move.js';
import { nearestFirst } from '../procedures/movement/reachable.js';
import { walk } from '../procedures/movement/step.js';
import { offerSkill } from '../referee/ask.js';
import { hasTackleZone, isRooted } from '../state/board.js';
import { type Skill, skill } from './skill.js';

export const STEPS = 3;

export const passBlock: Skill = skill({
  id: 'pass-block',
  category: 'general',
  summary:
    "Once an opponent's pass is aimed, he may move up to 3 squares, dodging as usual. He must end able to intercept, or next to the thrower or the target.",
  asked: 'declined-by-default',
  *whenOpponentPasses(game, player, pass) {
    const { thrower, to } = pass;
    // The player whose block drew a Dump-Off is busy with that block.
    if (!hasTackleZone(player) || isRooted(player) || player === pass.blocker) return;
    const serves = (end: Square): boolean =>
      couldIntercept(pass, end) || adjacent(end, thrower.at) || adjacent(end, to);
    const ends = nearestFirst(game, player, STEPS).filter(serves);
    if (ends.length === 0) return;
    if (
      !(yield* offerSkill(
        game,
        player,
        passBlock,
        `${thrower.id} is passing to ${show(to)}. Use Pass Block to move ${player.id}?`,
      ))
    )
      return;

    const { rule } = passBlock;
    const path = yield* askForFreeMove(game, {
      player,
      kind: 'pass-block',
      rule,
      prompt: `Where does ${player.id} move to?`,
      steps: STEPS,
      ends,
    });
    yield* walk(game, { player, free: rule, busy: thrower, squaresMoved: 0, over: false }, path);
  },
});
