import { adjacent } from '../pitch/square.js';
import { settleBall } from '../procedures/ball/loose-ball.js';
import { startEffect } from '../procedures/effects.js';
import { injure } from '../procedures/harm/injury.js';
import { dropBall } from '../procedures/harm/knock-down.js';
import { behaves } from '../procedures/turn/lapse.js';
import { turnover } from '../procedures/turnover.js';
import { choose } from '../referee/ask.js';
import type { Game, Rule } from '../referee/game.js';
import { playerOf } from '../state/board.js';
import type { Player } from '../state/state.js';
import { type Skill, skill } from './skill.js';

export const bloodLust: Skill = skill({
  id: 'blood-lust',
  category: 'racial',
  summary:
    'He must roll 2+ to act as declared. If he fails he takes a Move action, and at its end bites a Thrall next to him. With none there he runs to the reserves, and it is a turnover.',
  whileDown: true,
  *beforeAction(game, activation) {
    const { player } = activation;
    if (yield* behaves(game, player, bloodLust, 2)) return;
    startEffect(game, {
      condition: 'hungry',
      side: player.side,
      player: player.id,
      until: 'end-of-action',
      rule: bloodLust.rule,
    });
    if (activation.as === 'move') return;
    activation.as = 'move';
    game.emit({ type: 'activation-changed', player: player.id, as: 'move' });
  },
  *afterAction(game, { player }) {
    if (!player.conditions.includes('hungry') || !player.at || game.state.scored) return;
    const thrall = yield* chooseThrall(game, player);
    if (thrall) {
      if (dropBall(game, thrall)) turnover(game, player.side, 'TO-9');
      yield* injure(game, thrall, { cause: 'bite', by: player });
    } else {
      dropBall(game, player);
      game.emit({ type: 'benched', player: player.id, status: 'reserve', rule: bloodLust.rule });
      turnover(game, player.side, 'TO-9');
    }
    yield* settleBall(game);
  },
});

function* chooseThrall(game: Game, { side, id, at }: Player): Rule<Player | undefined> {
  const thralls = game.state[side].players.filter((mate) => mate.position === 'thrall' && adjacent(mate.at, at));
  const choices = thralls.map((thrall) => ({ type: 'bite', target: thrall.id }) as const);
  const [first] = choices;
  if (!first) return undefined;
  const { target } = yield* choose(game, {
    side,
    kind: 'bite',
    rule: bloodLust.rule,
    prompt: `Which Thrall does ${id} bite?`,
    about: id,
    choices,
    default: first,
  });
  return playerOf(game.state, target);
}
