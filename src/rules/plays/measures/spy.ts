import { asItStands, type Card } from '../card.js';

export const spy: Card = {
  id: 'spy',
  name: 'Spy',
  rule: 'DM-4',
  when: 'failed-roll',
  summary:
    "Declare it on a failed roll or block dice that could cause a turnover. It counts as the turn's team re-roll.",
  uses: asItStands,
  take: (game, side) => game.emit({ type: 'team-reroll-used', side, rerolls: game.state[side].rerolls }),
};
