import { rollAtLeast } from '../referee/dice.js';
import { rollFor, type Skill, skill } from './skill.js';

export const regeneration: Skill = skill({
  id: 'regeneration',
  category: 'racial',
  summary: 'If he is a casualty when the drive ends, even dead, he rolls once: on 4+ he goes to the reserves, healed.',
  whileDown: true,
  *mendsCasualty(game, { side, id: player, conditions }) {
    if (!(yield* rollAtLeast(game, { side, player, needed: 4, ...rollFor(regeneration) }))) return;
    game.emit({
      type: 'healed',
      player,
      status: conditions.includes('banned') ? 'sent-off' : 'reserve',
      rule: regeneration.rule,
    });
  },
});
