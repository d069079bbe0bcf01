import { startEffect } from '../../procedures/effects.js';
import { turnover } from '../../procedures/turnover.js';
import { other } from '../../state/words.js';
import { asItStands, type Card } from '../card.js';

export const razzleDazzlePlay: Card = {
  id: 'razzle-dazzle',
  name: 'Razzle Dazzle',
  rule: 'SP-14',
  when: 'start-of-turn',
  summary:
    'Declare it at the start of your turn. The opponents miss their next turn. If it fails, you suffer a turnover.',
  uses: asItStands,
  take: (game, side) =>
    startEffect(game, { condition: 'misses-turn', side: other(side), until: 'end-of-half', rule: 'SP-14' }),
  fail: (game, side) => turnover(game, side, 'SP-14'),
};
