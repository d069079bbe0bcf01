import { skill } from './skill.js';

export const nervesOfSteel = skill({
  id: 'nerves-of-steel',
  name: 'Nerves of Steel',
  category: 'general',
  summary: 'He ignores tackle zones when he passes, catches or intercepts.',
  kind: 'trait',
  ignoresTackleZones: ['pass', 'catch', 'intercept'],
});
