import { offerReroll } from '../procedures/rolls/rerolls.js';
import { rollAtLeast } from '../referee/dice.js';
import { rollFor, type Skill, skill } from './skill.js';

export const dauntless: Skill = skill({
  id: 'dauntless',
  category: 'general',
  summary:
    'When he blocks a stronger player, 2D6 above that ST makes his own equal to it for the block, before Horns and assists.',
  kind: 'trait',
  *blocksWith(game, { attacker: player }, own, opposing) {
    if (opposing <= own) return own;
    const roll = { count: 2, side: player.side, player: player.id, needed: opposing + 1, ...rollFor(dauntless) };
    if (yield* rollAtLeast(game, roll)) return opposing;
    const again = yield* offerReroll(
      game,
      { player, for: roll.for },
      () => `${player.id} failed his Dauntless roll, needing ${roll.needed}.`,
    );
    return again && (yield* rollAtLeast(game, { ...roll, rerolled: true })) ? opposing : own;
  },
});
