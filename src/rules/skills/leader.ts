import { startEffect } from '../procedures/effects.js';
import { useSkill } from '../referee/ask.js';
import { type Skill, skill } from './skill.js';

export const leader: Skill = skill({
  id: 'leader',
  category: 'general',
  summary:
    "While he is on the pitch, the team has one more re-roll in each half. It is spent before the team's own, and more Leaders add none.",
  kind: 'trait',
  asked: 'declined-by-default',
  whileDown: true,
  lendsReroll: {
    offeredAs: 'leader',
    available: (game, { side }) => !game.state[side].conditions.includes('leader-spent'),
    spend(game, holder) {
      useSkill(game, holder, leader);
      // Overtime brings no new one.
      startEffect(game, { condition: 'leader-spent', side: holder.side, until: 'half-time', rule: leader.rule });
    },
  },
});
