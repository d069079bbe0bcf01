import { startEffect } from '../../procedures/effects.js';
import { asItStands, type Card } from '../card.js';

export const grudgeMatch: Card = {
  id: 'grudge-match',
  name: 'Grudge Match',
  rule: 'DM-9',
  when: 'pre-match',
  summary: 'Declare it before the match. Your team may take any number of Foul actions in each turn.',
  uses: asItStands,
  take: (game, side) => startEffect(game, { condition: 'may-foul', side, until: 'end-of-match', rule: 'DM-9' }),
};
