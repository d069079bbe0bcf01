import { onLineOfScrimmage, wideZoneOf } from '../pitch/pitch.js';
import { offerSkill } from '../referee/ask.js';
import { squareOf } from '../state/board.js';
import { type Skill, skill } from './skill.js';

export const kick: Skill = skill({
  id: 'kick',
  category: 'general',
  summary:
    "If he sets up outside the wide zones and off the line of scrimmage, his team's kick may scatter half as far, rounded down.",
  asked: 'used-by-default',
  *steersKick(game, holder, distance) {
    const { pitch } = game.rules;
    if (wideZoneOf(pitch, squareOf(holder)) || onLineOfScrimmage(pitch, holder.side, squareOf(holder))) return null;
    const halved = Math.floor(distance / 2);
    return (yield* offerSkill(game, holder, kick, `Use Kick, so that the ball scatters ${halved} and not ${distance}?`))
      ? halved
      : distance;
  },
});
