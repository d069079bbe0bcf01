import { skill } from './skill.js';

export const veryLongLegs = skill({
  id: 'very-long-legs',
  category: 'physical',
  summary: '+1 MA, and +1 to his interceptions.',
  uncertain: true,
  raises: { ma: 1 },
  modifies: (roll) => (roll.for === 'intercept' ? +1 : 0),
});
