import { startEffect } from '../../procedures/effects.js';
import { type Card, withAnyTarget } from '../card.js';

export const setPiece: Card = {
  id: 'set-piece',
  name: 'Set Piece',
  rule: 'DM-11',
  when: 'before-pass',
  summary:
    'Declare it just before a pass to a team-mate in range who is able to catch. It is accurate and caught with no rolls, though it may be intercepted.',
  uses: (_game, _side, moment) => withAnyTarget({ player: moment.player?.id }, moment),
  take: (game, side, { player }) =>
    startEffect(game, { condition: 'cannot-miss', side, player, until: 'end-of-action', rule: 'DM-11' }),
};
