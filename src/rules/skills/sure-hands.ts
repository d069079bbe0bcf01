import { skill } from './skill.js';

export const sureHands = skill({
  id: 'sure-hands',
  category: 'general',
  summary: 'He re-rolls every failed pick-up, and Strip Ball does nothing to him.',
  rerolls: { rolls: ['pick-up'] },
  cancels: ['strip-ball'],
});
