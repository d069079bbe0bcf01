import { offerSkill } from '../referee/ask.js';
import { type Skill, skill } from './skill.js';

export const standFirm: Skill = skill({
  id: 'stand-firm',
  category: 'strength',
  summary:
    'He need not be pushed back. If he fails a dodge he may stay on his feet where he was, and his action ends with no turnover.',
  kind: 'trait',
  asked: 'used-by-default',
  resistsPush: (game, holder) =>
    offerSkill(game, holder, standFirm, `Use Stand Firm, so that ${holder.id} is not pushed?`),
  survivesDodge: (game, holder) =>
    offerSkill(game, holder, standFirm, `Use Stand Firm, so that ${holder.id} stays where he is and does not fall?`),
});
