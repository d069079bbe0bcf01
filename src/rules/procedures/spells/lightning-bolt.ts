import { middleOfZone, type Pitch } from '../../pitch/pitch.js';
import type { Square } from '../../pitch/square.js';
import { pickAtRandom } from '../../referee/dice.js';
import { isStanding, playerAt } from '../../state/board.js';
import { other } from '../../state/words.js';
import { atSquare, hits, type SpellRules, strike } from './spell.js';

const DEPTH = 5;

function startsBolt(pitch: Pitch, { x, y }: Square): boolean {
  return (y === 0 || y === pitch.width - 1) && x >= 0 && x < pitch.length - 1;
}

export const lightningBolt: SpellRules = {
  rule: 'WIZ-4',
  aim: 'A Lightning Bolt comes from two neighbouring sideline squares, and names the one with the lower x in `to`.',
  ...atSquare('lightning-bolt', startsBolt, (pitch, side) => ({ x: middleOfZone(pitch, other(side)).x, y: 0 })),
  *take(game, { to }) {
    for (let depth = 0; to && depth < DEPTH; depth++) {
      const y = to.y === 0 ? depth : to.y - depth;
      const row = [to.x, to.x + 1].flatMap((x) => playerAt(game.state, { x, y }) ?? []).filter(isStanding);
      if (row.length === 0) continue;
      const first = yield* pickAtRandom(
        game,
        { for: 'lightning-order', rule: 'WIZ-4', source: { kind: 'spell', id: 'lightning-bolt' } },
        row,
      );
      for (const player of [first, ...row.filter((each) => each !== first)]) {
        if (yield* hits(game, 'lightning-bolt', 'WIZ-4', 2, player))
          return yield* strike(game, 'lightning-bolt', [player]);
      }
    }
  },
};
