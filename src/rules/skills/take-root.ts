import { startEffect } from '../procedures/effects.js';
import { behaves } from '../procedures/turn/lapse.js';
import { isRooted } from '../state/board.js';
import { type Skill, skill } from './skill.js';

export const takeRoot: Skill = skill({
  id: 'take-root',
  category: 'racial',
  summary:
    'He must roll 2+ when he acts. If he fails he is rooted until he goes down or the drive ends: he cannot move or be pushed, but may block a neighbour.',
  whileDown: true,
  *beforeAction(game, { player }) {
    if (isRooted(player) || (yield* behaves(game, player, takeRoot, 2))) return;
    startEffect(game, {
      condition: 'rooted',
      side: player.side,
      player: player.id,
      until: 'going-down',
      rule: takeRoot.rule,
      profile: { ma: 0 },
    });
  },
});
