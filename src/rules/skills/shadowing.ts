import { shift } from '../procedures/movement/step.js';
import { opposedRoll } from '../procedures/rolls/opposed.js';
import { offerSkill } from '../referee/ask.js';
import { isRooted } from '../state/board.js';
import { type Skill, skill } from './skill.js';

export const shadowing: Skill = skill({
  id: 'shadowing',
  category: 'general',
  summary:
    'When an opponent leaves his tackle zone, each rolls D6 + MA. If he equals or beats the other, he steps into the square that was left.',
  asked: 'declined-by-default',
  *chasesLeaver(game, holder, { player: leaver, free }, vacated) {
    if (isRooted(holder)) return false;
    if (
      !(yield* offerSkill(game, holder, shadowing, `Use Shadowing, so that ${holder.id} tries to follow ${leaver.id}?`))
    )
      return false;
    const keepsUp = yield* opposedRoll(
      game,
      shadowing,
      { player: holder, adds: 'ma', noTeamReroll: 'RR-3' },
      { player: leaver, adds: 'ma', noTeamReroll: free },
    );
    if (keepsUp) shift(game, holder, vacated, 'shadow');
    return true;
  },
});
