import { settleBall } from '../../procedures/ball/loose-ball.js';
import { dropBall } from '../../procedures/harm/knock-down.js';
import { isRooted } from '../../state/board.js';
import { type Card, named } from '../card.js';
import { performersOf } from '../defined-play.js';

export const oldSwitcheroo: Card = {
  id: 'old-switcheroo',
  name: 'The Old Switcheroo',
  rule: 'SP-33',
  race: 'amazon',
  when: 'start-of-turn',
  summary:
    'Declare it at the start of your turn. Two of your players swap squares. The ball, and being standing or down, stay with the square.',
  uses(game, side, moment) {
    const players = performersOf(game, side, moment, { when: 'start-of-turn' }).filter((player) => !isRooted(player));
    return players.flatMap((one, first) =>
      players.flatMap((another, second) => {
        const upshot = [one.id, another.id].sort().join();
        return one === another
          ? []
          : [{ aim: { player: one.id, target: another.id }, unlisted: second < first, upshot }];
      }),
    );
  },
  *take(game, _side, aim) {
    const pair = [named(game, aim.player), named(game, aim.target)] as const;
    game.emit({ type: 'swapped', player: pair[0].id, target: pair[1].id });
    for (const player of pair) if (player.conditions.includes('toad')) dropBall(game, player);
    yield* settleBall(game);
  },
};
