import { passes } from '../procedures/rolls/test.js';
import { rollFor, type Skill, skill } from './skill.js';

export const safeThrow: Skill = skill({
  id: 'safe-throw',
  category: 'passing',
  summary: 'An interception of his pass is cancelled on 2+.',
  foilsInterception: (game, player) =>
    passes(game, { player, target: 2, modifiers: [], noTeamReroll: 'RR-3', ...rollFor(safeThrow) }),
});
