import { skill } from './skill.js';

export const dirtyPlayer = skill({
  id: 'dirty-player',
  category: 'general',
  summary: '+2 to the armour roll or the injury roll of his foul, not both.',
  hits: { causes: ['foul'], either: 2 },
});
