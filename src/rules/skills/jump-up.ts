import { skill } from './skill.js';

export const jumpUp = skill({
  id: 'jump-up',
  category: 'agility',
  summary: 'He stands up for free, so he may do so and take a Block action.',
  kind: 'trait',
  uncertain: true,
  whileDown: true,
  standsUpFree: true,
});
