import { skill } from './skill.js';

export const catchSkill = skill({
  id: 'catch',
  category: 'agility',
  summary: 'He re-rolls every failed catch and interception.',
  rerolls: { rolls: ['catch', 'intercept'] },
});
