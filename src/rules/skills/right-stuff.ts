import { skill } from './skill.js';

export const rightStuff = skill({
  id: 'right-stuff',
  category: 'racial',
  summary: 'A team-mate with Throw Team-Mate can throw him.',
  canBeThrown: true,
});
