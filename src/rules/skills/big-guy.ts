import { skill } from './skill.js';

export const bigGuy = skill({
  id: 'big-guy',
  category: 'racial',
  summary: 'No team or Leader re-roll may be used on his rolls.',
  whileDown: true,
  barsTeamRerolls: true,
});
