import { grantSecondAction, isFitToAct } from '../../procedures/turn/eligibility.js';
import { asItStands, type Card, named } from '../card.js';

export const razzleDazzle: Card = {
  id: 'razzle-dazzle',
  name: 'Razzle-Dazzle',
  rule: 'DM-2',
  when: 'after-action',
  summary:
    "Declare it just after a player's action. He may take a second one at once, with full movement. What is allowed once a turn stays spent.",
  uses(game, side, moment) {
    const { player } = moment;
    // On one who is owed an action already (SP-30), it would be spent for nothing.
    const gains = player && isFitToAct(player) && !player.conditions.includes('may-act-again');
    return gains ? asItStands(game, side, moment) : [];
  },
  take: (game, _side, { player }) => grantSecondAction(game, named(game, player), 'DM-2'),
};
