import { skill } from './skill.js';

export const horns = skill({
  id: 'horns',
  category: 'physical',
  summary: 'With a run-up of a square or more, he makes the block of a Blitz at +1 ST.',
  addsStrength: (_game, { activation }) => (activation.as === 'blitz' && activation.squaresMoved > 0 ? +1 : 0),
});
