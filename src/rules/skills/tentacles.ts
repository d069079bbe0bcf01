import { opposedRoll } from '../procedures/rolls/opposed.js';
import { offerSkill } from '../referee/ask.js';
import { type Skill, skill } from './skill.js';

export const tentacles: Skill = skill({
  id: 'tentacles',
  category: 'physical',
  summary:
    'When an opponent tries to leave his tackle zone, each rolls D6 + ST. If he beats the other, that player moves no further.',
  asked: 'used-by-default',
  *holdsLeaver(game, holder, { player: leaver, free }) {
    if (
      !(yield* offerSkill(game, holder, tentacles, `Use Tentacles, so that ${holder.id} tries to hold ${leaver.id}?`))
    )
      return null;
    return !(yield* opposedRoll(
      game,
      tentacles,
      { player: leaver, adds: 'st', noTeamReroll: free },
      { player: holder, adds: 'st', noTeamReroll: 'RR-3' },
    ));
  },
});
