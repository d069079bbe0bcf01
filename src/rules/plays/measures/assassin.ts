import { settleBall } from '../../procedures/ball/loose-ball.js';
import { dropBall } from '../../procedures/harm/knock-down.js';
import { fielded, reserves } from '../../state/board.js';
import { other } from '../../state/words.js';
import { type Card, named } from '../card.js';

export const assassin: Card = {
  id: 'assassin',
  name: 'Assassin',
  rule: 'DM-7',
  when: 'start-of-turn',
  summary:
    'Declare it at the start of your turn. An opponent on the pitch or in reserve is knocked out, with no roll and no cure.',
  uses: ({ state }, side) =>
    [...fielded(state, other(side)), ...reserves(state, other(side))].map(({ id }) => ({ aim: { target: id } })),
  *take(game, _side, { target }) {
    const victim = named(game, target);
    dropBall(game, victim);
    game.emit({ type: 'injured', player: victim.id, injury: 'knocked-out', status: 'knocked-out', cause: 'assassin' });
    yield* settleBall(game);
  },
};
