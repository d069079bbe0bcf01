import { placeProne } from '../procedures/harm/knock-down.js';
import { adjustDodge } from '../procedures/movement/dodge.js';
import { shift } from '../procedures/movement/step.js';
import { neededFor } from '../procedures/rolls/test.js';
import { offerSkill } from '../referee/ask.js';
import { isRooted, playerAt, squareOf } from '../state/board.js';
import { type Skill, skill } from './skill.js';

export const divingTackle: Skill = skill({
  id: 'diving-tackle',
  category: 'agility',
  summary:
    'He may take 2 off a dodge out of his tackle zone, once he has seen the die. He then lies prone in the square that the dodger left.',
  asked: 'declined-by-default',
  *spoilsDodge(game, holder, dodge) {
    if (isRooted(holder)) return;
    const { test, die } = dodge;
    const vacated = squareOf(test.player);
    const modifiers = [
      ...test.modifiers,
      { rule: divingTackle.rule, value: -2, because: `the Diving Tackle of ${holder.id}` },
    ];
    const futile = die >= neededFor({ target: test.target, modifiers });
    const prompt = `${test.player.id} dodges with a ${die}. Use ${holder.id}'s Diving Tackle? The dodge would ${futile ? 'still succeed' : 'fail'}.`;
    if (!(yield* offerSkill(game, holder, divingTackle, prompt, futile))) return;

    adjustDodge(game, dodge, divingTackle.rule, { modifiers });
    dodge.afterwards = () => {
      if (!playerAt(game.state, vacated)) shift(game, holder, vacated, 'dive');
      placeProne(game, holder);
    };
  },
});
