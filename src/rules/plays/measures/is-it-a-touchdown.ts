import { startEffect } from '../../procedures/effects.js';
import { turnover } from '../../procedures/turnover.js';
import { other } from '../../state/words.js';
import { asItStands, type Card } from '../card.js';

export const isItATouchdown: Card = {
  id: 'is-it-a-touchdown',
  name: 'Is It a Touchdown?',
  rule: 'DM-6',
  when: 'opponent-scores',
  summary:
    'Declare it when an opponent scores. The touchdown is put on hold, which in his own turn is a turnover. It is given if his team has a carrier standing in that end zone as its next turn ends.',
  uses: asItStands,
  take(game, side) {
    startEffect(game, { condition: 'score-on-hold', side: other(side), until: 'end-of-own-next-turn', rule: 'DM-6' });
    turnover(game, other(side), 'DM-6');
  },
};
