import { skill } from './skill.js';

export const spikes = skill({
  id: 'spikes',
  category: 'physical',
  summary: '+1 AV.',
  uncertain: true,
  raises: { av: 1 },
});
