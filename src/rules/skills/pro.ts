import { isRisky } from '../procedures/rolls/rerolls.js';
import { passes } from '../procedures/rolls/test.js';
import { rollFor, type Skill, skill } from './skill.js';

export const pro: Skill = skill({
  id: 'pro',
  category: 'general',
  summary:
    'Once a turn he may try to re-roll a roll of his own, other than armour or injury. It takes 4+; on less, the roll stands.',
  uncertain: true,
  asked: 'declined-by-default',
  whileDown: true,
  rerolls: {
    rolls: 'any',
    oncePerTurn: true,
    offeredAs: 'pro',
    earn(game, roll) {
      const { player, noTeamReroll } = roll;
      const risky = isRisky(game, roll);
      return passes(game, { player, target: 4, modifiers: [], noTeamReroll, risky, ...rollFor(pro) });
    },
  },
});
