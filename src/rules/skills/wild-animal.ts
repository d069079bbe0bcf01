import { behaves } from '../procedures/turn/lapse.js';
import { type Skill, skill } from './skill.js';

export const wildAnimal: Skill = skill({
  id: 'wild-animal',
  category: 'racial',
  summary:
    'He must roll 2+ to take a Block or Blitz action, and 4+ for any other. If he fails he does nothing, but keeps his tackle zone.',
  whileDown: true,
  *beforeAction(game, activation) {
    const violent = activation.as === 'block' || activation.as === 'blitz';
    activation.over = !(yield* behaves(game, activation.player, wildAnimal, violent ? 2 : 4));
  },
});
