import { adjacent } from '../pitch/square.js';
import { staysAlert } from '../procedures/turn/lapse.js';
import { hasTackleZone } from '../state/board.js';
import { type Skill, skill } from './skill.js';

export const reallyStupid: Skill = skill({
  id: 'really-stupid',
  category: 'racial',
  summary: 'As Bone-head, but he needs 4+, or 2+ next to a team-mate who has his tackle zone and is not Really Stupid.',
  whileDown: true,
  beforeAction(game, activation) {
    const { side, at } = activation.player;
    const minder = game.state[side].players.find(
      (mate) => adjacent(mate.at, at) && hasTackleZone(mate) && !mate.skills.includes(reallyStupid.id),
    );
    const help = minder ? [{ rule: reallyStupid.rule, value: +2, because: `help from ${minder.id}` }] : [];
    return staysAlert(game, activation, reallyStupid, 4, help);
  },
});
