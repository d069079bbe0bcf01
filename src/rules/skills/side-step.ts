import { reachable } from '../procedures/movement/reachable.js';
import { offerSkill } from '../referee/ask.js';
import { type Skill, skill } from './skill.js';

export const sideStep: Skill = skill({
  id: 'side-step',
  category: 'agility',
  summary: 'When he is pushed, his own coach may pick any empty square next to him.',
  asked: 'used-by-default',
  *steersPush(game, holder) {
    const empty = reachable(game, holder, 1);
    const used =
      empty.length > 0 &&
      (yield* offerSkill(game, holder, sideStep, `Use Side Step, to pick where ${holder.id} is pushed?`));
    return used ? empty : null;
  },
});
