import { skill } from './skill.js';

export const bigHand = skill({
  id: 'big-hand',
  category: 'physical',
  summary: 'He picks up the ball on 2+, whatever his AG, the tackle zones or the weather.',
  fixes: { roll: 'pick-up', needed: 2 },
});
