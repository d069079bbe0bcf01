import { skill } from './skill.js';

export const tackle = skill({
  id: 'tackle',
  category: 'general',
  summary: 'An opponent cannot use Dodge to leave his tackle zone, or against his block.',
  cancels: ['dodge'],
});
