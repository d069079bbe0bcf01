import { skill } from './skill.js';

export const mightyBlow = skill({
  id: 'mighty-blow',
  category: 'strength',
  summary: 'When his block fells an opponent, whoever threw it, +1 to the armour roll or the injury roll, not both.',
  uncertain: true,
  hits: { causes: ['block'], either: 1 },
});
