import { skill } from './skill.js';

export const frenzy = skill({
  id: 'frenzy',
  category: 'general',
  summary:
    'He must follow up. If his block only pushes, he must block the same player once more; in a Blitz that costs another square of movement.',
  kind: 'trait',
  uncertain: true,
  pressesOn: true,
});
