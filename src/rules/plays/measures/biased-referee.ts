import { argueTheCall, isNeverPenalised } from '../../procedures/harm/sending-off.js';
import { turnover } from '../../procedures/turnover.js';
import { asItStands, type Card, named } from '../card.js';

export const biasedReferee: Card = {
  id: 'biased-referee',
  name: 'Biased Referee',
  rule: 'DM-5',
  when: 'opponent-attacks',
  summary:
    'Declare it when an opponent has named the target of a block or foul. He is called for illegal procedure, and suffers a turnover unless he wins the argument.',
  uses: (game, side, moment) =>
    moment.target && !isNeverPenalised(game, moment.target) ? asItStands(game, side, moment) : [],
  *take(game, _side, { target }) {
    const culprit = named(game, target);
    if (!(yield* argueTheCall(game, culprit, `The referee calls ${culprit.id} for illegal procedure.`)))
      turnover(game, culprit.side, 'TO-8');
  },
};
