import { skill } from './skill.js';

export const horns = skill({
  id: 'horns',
  category: 'physical',
  summary: '+1 ST for his block in a Blitz, if he has moved at least one square first.',
  addsStrength: (_game, { activation }) => (activation.as === 'blitz' && activation.squaresMoved > 0 ? +1 : 0),
});
