import { skill } from './skill.js';

export const strongArm = skill({
  id: 'strong-arm',
  category: 'passing',
  summary: '+1 to his passes that count as Short or longer.',
  kind: 'trait',
  modifies: (roll) => (roll.for === 'pass' && roll.band !== 'quick' ? +1 : 0),
});
