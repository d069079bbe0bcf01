import { adjacent } from '../../pitch/square.js';
import type { Game } from '../../referee/game.js';
import { can } from '../../skills/skill-book.js';
import { hasTackleZone, markers, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';

/** BLOCK-4, FOUL-3: the team-mates who help `helped` against `opposing`. */
export function assistants(
  game: Game,
  helped: readonly Player[],
  opposing: readonly Player[],
  kind: 'block' | 'foul',
): Player[] {
  const mates = helped[0] ? game.state[helped[0].side].players : [];
  return mates.filter((mate) => {
    if (helped.includes(mate) || !hasTackleZone(mate) || !opposing.some(({ at }) => adjacent(at, mate.at)))
      return false;
    if (kind === 'block' && can(game, mate, 'assistsWhenMarked')) return true;
    return markers(game.state, mate, squareOf(mate)).every((marker) => opposing.includes(marker));
  });
}
