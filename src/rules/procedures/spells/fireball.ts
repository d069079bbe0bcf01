import { middleOfZone, onPitch } from '../../pitch/pitch.js';
import { distance } from '../../pitch/square.js';
import { everyone, isStanding, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { other } from '../../state/words.js';
import { atSquare, hits, type SpellRules, strike } from './spell.js';

export const fireball: SpellRules = {
  rule: 'WIZ-3',
  aim: 'A Fireball names a square of the pitch in `to`.',
  ...atSquare('fireball', onPitch, (pitch, side) => middleOfZone(pitch, other(side))),
  *take(game, { to }) {
    const victims: Player[] = [];
    for (const player of everyone(game.state)) {
      const inBlast = to && isStanding(player) && distance(squareOf(player), to) <= 1;
      if (inBlast && (yield* hits(game, 'fireball', 'WIZ-3', 1, player))) victims.push(player);
    }
    yield* strike(game, 'fireball', victims);
  },
};
