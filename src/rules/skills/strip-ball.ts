import { dropBall } from '../procedures/harm/knock-down.js';
import { useSkill } from '../referee/ask.js';
import { hasBall } from '../state/board.js';
import { type Skill, skill } from './skill.js';
import { isCountered } from './skill-book.js';

export const stripBall: Skill = skill({
  id: 'strip-ball',
  category: 'general',
  summary: 'When he blocks the ball carrier, a mere push is enough to knock the ball loose.',
  uncertain: true,
  afterPush(game, holder, defender) {
    if (!hasBall(game.state, defender) || isCountered(game, stripBall, [defender])) return;
    useSkill(game, holder, stripBall);
    dropBall(game, defender);
  },
});
