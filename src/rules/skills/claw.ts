import { skill } from './skill.js';

export const claw = skill({
  id: 'claw',
  category: 'physical',
  summary: '+2 to the armour roll when his block fells an opponent, whoever threw it.',
  uncertain: true,
  hits: { causes: ['block'], armour: 2 },
});
