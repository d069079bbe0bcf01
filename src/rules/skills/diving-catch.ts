import { adjacent, distance, show } from '../pitch/square.js';
import { askForFreeMove } from '../procedures/movement/free-move.js';
import { reachable } from '../procedures/movement/reachable.js';
import { shift } from '../procedures/movement/step.js';
import { offerSkill } from '../referee/ask.js';
import { canCatch, isRooted } from '../state/board.js';
import { type Skill, skill } from './skill.js';

export const divingCatch: Skill = skill({
  id: 'diving-catch',
  category: 'agility',
  summary: 'When a pass aimed at him scatters, he may move one square, with no dodge, before it lands.',
  asked: 'declined-by-default',
  *whenPassScatters(game, player, landing) {
    if (!canCatch(player) || isRooted(player)) return;
    const ends = reachable(game, player, 1).sort((a, b) => distance(a, landing) - distance(b, landing));
    const prompt = `The pass will land in ${show(landing)}. Use Diving Catch to move ${player.id} one square?`;
    if (ends.length === 0 || !(yield* offerSkill(game, player, divingCatch, prompt, !adjacent(player.at, landing))))
      return;

    const move = {
      player,
      kind: 'diving-catch',
      rule: divingCatch.rule,
      prompt: `Where does ${player.id} dive to?`,
      steps: 1,
      ends,
    } as const;
    for (const to of yield* askForFreeMove(game, move)) shift(game, player, to, 'dive');
  },
});
