import { skill } from './skill.js';

export const razorSharpClaws = skill({
  id: 'razor-sharp-claws',
  category: 'physical',
  summary: '+2 to the injury roll when his block fells an opponent, whoever threw it.',
  name: 'Razor Sharp Claws or Fangs',
  uncertain: true,
  hits: { causes: ['block'], injury: 2 },
});
