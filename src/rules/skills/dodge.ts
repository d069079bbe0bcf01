import { offerSkill } from '../referee/ask.js';
import { type Skill, skill } from './skill.js';

export const dodge: Skill = skill({
  id: 'dodge',
  category: 'agility',
  summary: 'He re-rolls one failed dodge a turn, and may treat Defender Stumbles as a push.',
  asked: 'used-by-default',
  rerolls: { rolls: ['dodge'], oncePerTurn: true },
  survivesStumble: (game, holder) => offerSkill(game, holder, dodge, `Use Dodge to keep ${holder.id} on his feet?`),
});
