import { adjustDodge } from '../procedures/movement/dodge.js';
import { agilityTarget } from '../procedures/rolls/agility.js';
import { neededFor } from '../procedures/rolls/test.js';
import { offerSkill } from '../referee/ask.js';
import { type Skill, skill } from './skill.js';

export const breakTackle: Skill = skill({
  id: 'break-tackle',
  category: 'strength',
  summary: 'Once a turn he may dodge with his ST in place of his AG. It is offered only when it makes the difference.',
  asked: 'used-by-default',
  oncePerTurn: true,
  *savesDodge(game, dodge) {
    const { player, modifiers } = dodge.test;
    const target = agilityTarget(player.st);
    if (player.skillsUsed.includes(breakTackle.id) || dodge.die < neededFor({ target, modifiers })) return;
    const prompt = `${player.id}'s dodge fails on his AG, but succeeds on his ST. Use Break Tackle?`;
    if (yield* offerSkill(game, player, breakTackle, prompt)) adjustDodge(game, dodge, breakTackle.rule, { target });
  },
});
