import { skill } from './skill.js';

export const nervesOfSteel = skill({
  id: 'nerves-of-steel',
  category: 'general',
  summary: 'He ignores tackle zones when he passes, catches or intercepts.',
  kind: 'trait',
  ignoresTackleZones: ['pass', 'catch', 'intercept'],
});
