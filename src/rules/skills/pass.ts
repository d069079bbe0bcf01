import { skill } from './skill.js';

export const pass = skill({
  id: 'pass',
  category: 'passing',
  summary: 'He may re-roll any inaccurate or fumbled throw.',
  asked: 'used-by-default',
  rerolls: { rolls: ['pass'], offeredAs: 'pass' },
});
