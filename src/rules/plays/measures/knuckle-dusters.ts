import { startEffect } from '../../procedures/effects.js';
import { type Card, withAnyTarget } from '../card.js';

export const knuckleDusters: Card = {
  id: 'knuckle-dusters',
  name: 'Knuckle-Dusters',
  rule: 'DM-10',
  when: 'before-block',
  summary:
    'Declare it just before a block. No dice are rolled for it: the victim is knocked down where he stands, whatever his skills, and takes an injury roll.',
  uses: (_game, _side, moment) => withAnyTarget({ player: moment.player?.id }, moment),
  take: (game, side, { player }) =>
    startEffect(game, { condition: 'armed', side, player, until: 'end-of-block', rule: 'DM-10' }),
};
