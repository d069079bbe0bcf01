/** From the toss to the touchback. */

import { arrange, FORMATIONS } from '../../rules/procedures/kick-off/formations.js';
import type { Question } from '../../rules/referee/game.js';
import type { Action } from '../../rules/state/actions.js';
import { playerOf, reserves, squareOf } from '../../rules/state/board.js';
import { possessionWorth } from './possession.js';
import { offered } from './reactions.js';
import { best, quality, type Survey } from './survey.js';
import { TALENT } from './weights.js';

export function setUp(board: Survey): Action | undefined {
  const { state, side, rules } = board;
  // After a Perfect Defence it stays as it is.
  if (board.mates.length > 0) return undefined;
  const formation = FORMATIONS.find(({ id }) => id === (state.kicking === side ? 'screen' : 'balanced'));
  const players = reserves(state, side)
    .sort((a, b) => quality(b) - quality(a))
    .slice(0, rules.playersFielded);
  const wings = state.options.wideZoneLimit > 0;
  return formation && { type: 'setup', placements: arrange(formation, rules.pitch, side, players, wings) };
}

export function touchback(board: Survey, question: Question): Action | undefined {
  return best(offered(question, 'touchback'), ({ player: id }) => {
    if (!id) return 0;
    const player = playerOf(board.state, id);
    return possessionWorth(board, player, squareOf(player)) + TALENT.asCarrier * (player.ma + player.ag);
  });
}
