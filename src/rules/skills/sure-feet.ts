import { skill } from './skill.js';

export const sureFeet = skill({
  id: 'sure-feet',
  category: 'agility',
  summary: 'He re-rolls one failed rush a turn.',
  rerolls: { rolls: ['rush'], oncePerTurn: true },
});
