import { skill } from './skill.js';

export const accurate = skill({
  id: 'accurate',
  category: 'passing',
  summary: '+1 to his pass rolls.',
  modifies: (roll) => (roll.for === 'pass' ? +1 : 0),
});
