import { startEffect } from '../../procedures/effects.js';
import { reserves } from '../../state/board.js';
import { other } from '../../state/words.js';
import { type Card, named } from '../card.js';

export const hangover: Card = {
  id: 'hangover',
  name: 'Hangover!',
  rule: 'DM-3',
  when: 'pre-match',
  summary: 'Declare it before the match. An opponent of your choice misses the first drive.',
  uses: ({ state }, side) => reserves(state, other(side)).map(({ id }) => ({ aim: { target: id } })),
  take(game, _side, { target }) {
    const { side, id: player } = named(game, target);
    startEffect(game, { condition: 'hungover', side, player, until: 'end-of-drive', rule: 'DM-3' });
    game.emit({ type: 'benched', player, status: 'sitting-out', rule: 'DM-3' });
  },
};
