import { rollAtLeast } from '../referee/dice.js';
import { rollFor, type Skill, skill } from './skill.js';

export const thickSkull: Skill = skill({
  id: 'thick-skull',
  category: 'physical',
  summary: 'If he is knocked out, on 4+ he is only stunned.',
  whileDown: true,
  *softensInjury(game, { side, id: player }, injury) {
    const shrugs =
      injury === 'knocked-out' && (yield* rollAtLeast(game, { side, player, needed: 4, ...rollFor(thickSkull) }));
    return shrugs ? 'stunned' : injury;
  },
});
