import { placeProne } from '../procedures/harm/knock-down.js';
import { offerSkill } from '../referee/ask.js';
import type { Game, Rule } from '../referee/game.js';
import type { Player } from '../state/state.js';
import { type Skill, skill } from './skill.js';

export const pilingOn: Skill = skill({
  id: 'piling-on',
  category: 'strength',
  summary:
    'When his block fells a player, he may go prone to make the armour roll again. He must have followed up any push.',
  asked: 'declined-by-default',
  repeatsArmourRoll: (game, holder, broken) => pileOn(game, holder, pilingOn, broken),
});

export function* pileOn(game: Game, holder: Player, asSkill: Skill, broken = false): Rule<boolean> {
  const used = yield* offerSkill(
    game,
    holder,
    asSkill,
    `Use Piling On? ${holder.id} goes prone, and the armour roll is made again.`,
    broken,
  );
  if (used) placeProne(game, holder);
  return used;
}
