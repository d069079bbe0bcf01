import { skill } from './skill.js';

export const twoHeads = skill({
  id: 'two-heads',
  category: 'physical',
  summary: '+1 to his dodges.',
  modifies: (roll) => (roll.for === 'dodge' ? +1 : 0),
});
