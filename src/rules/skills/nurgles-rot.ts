import { startEffect } from '../procedures/effects.js';
import { useSkill } from '../referee/ask.js';
import { isManSized } from '../teams/advances.js';
import { type Skill, skill } from './skill.js';

export const nurglesRot: Skill = skill({
  id: 'nurgles-rot',
  category: 'racial',
  summary:
    'An opponent whom he kills is marked as rotting, unless that one is Stunty or above ST 4. It changes nothing in the match: see CAM-13.',
  name: "Nurgle's Rot",
  afterKill(game, holder, victim) {
    if (!isManSized(victim.base)) return;
    useSkill(game, holder, nurglesRot);
    startEffect(game, {
      condition: 'rotting',
      side: victim.side,
      player: victim.id,
      until: 'end-of-match',
      rule: 'CAM-13',
    });
  },
});
