import { staysAlert } from '../procedures/turn/lapse.js';
import { type Skill, skill } from './skill.js';

export const boneHead: Skill = skill({
  id: 'bone-head',
  category: 'racial',
  summary:
    'He must roll 2+ to act. If he fails he does nothing, and has no tackle zone until he next passes the roll or the drive ends.',
  name: 'Bone-head',
  whileDown: true,
  beforeAction: (game, activation) => staysAlert(game, activation, boneHead, 2),
});
