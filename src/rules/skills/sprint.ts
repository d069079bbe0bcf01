import { skill } from './skill.js';

export const sprint = skill({
  id: 'sprint',
  category: 'agility',
  summary: 'He may rush three times in an action, and not just twice.',
  extraRushes: 1,
});
