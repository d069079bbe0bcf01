import { skill } from './skill.js';

export const extraArms = skill({
  id: 'extra-arms',
  category: 'physical',
  summary: '+1 to his catches and interceptions.',
  modifies: (roll) => (roll.for === 'catch' || roll.for === 'intercept' ? +1 : 0),
});
