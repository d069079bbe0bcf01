import { skill } from './skill.js';

export const prehensileTail = skill({
  id: 'prehensile-tail',
  category: 'physical',
  summary: "-1 to an opponent's dodge out of his tackle zone.",
  hinders: (roll, holder) => (roll.leaving?.includes(holder) ? -1 : 0),
});
