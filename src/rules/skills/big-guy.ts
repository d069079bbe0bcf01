import { skill } from './skill.js';

export const bigGuy = skill({
  id: 'big-guy',
  category: 'racial',
  summary: 'His coach cannot spend a team re-roll on him, not even the one from a Leader.',
  whileDown: true,
  barsTeamRerolls: true,
});
