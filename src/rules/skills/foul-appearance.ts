import { distance } from '../pitch/square.js';
import { passes } from '../procedures/rolls/test.js';
import { squareOf } from '../state/board.js';
import { rollFor, type Skill, skill } from './skill.js';

const PUT_OFF = ['pass', 'catch', 'intercept'];

export const foulAppearance: Skill = skill({
  id: 'foul-appearance',
  category: 'physical',
  summary:
    'Opponents within 3 squares have -1 to pass, catch and intercept, even while he is down. An opponent must roll 2+ to block him.',
  whileDown: true,
  hinders: (roll, holder) => (PUT_OFF.includes(roll.for) && distance(roll.at, squareOf(holder)) <= 3 ? -1 : 0),
  *repelsBlock(game, _holder, { attacker }) {
    return !(yield* passes(game, { player: attacker, target: 2, modifiers: [], ...rollFor(foulAppearance) }));
  },
});
