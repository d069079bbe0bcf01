import { startEffect } from '../../procedures/effects.js';
import { asItStands, type Card } from '../card.js';

export const grudgeMatch: Card = {
  id: 'grudge-match',
  name: 'Grudge Match',
  rule: 'DM-9',
  when: 'pre-match',
  summary: 'Declare it before the match. The limit of one Foul action a turn no longer binds your team.',
  uses: asItStands,
  take: (game, side) => startEffect(game, { condition: 'may-foul', side, until: 'end-of-match', rule: 'DM-9' }),
};
