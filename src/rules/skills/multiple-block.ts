import { adjacent } from '../pitch/square.js';
import { blocking, makeBlock, refuseBlock } from '../procedures/blocking/blocking.js';
import type { Manoeuvre } from '../procedures/turn/manoeuvre.js';
import { refusal, useSkill } from '../referee/ask.js';
import type { ActionOf } from '../state/actions.js';
import { findPlayer, playerOf } from '../state/board.js';
import { type Skill, skill } from './skill.js';

const blockingOneOrTwo: Manoeuvre<ActionOf<'block'>> = {
  ...blocking,
  candidates(game, activation) {
    const singles = blocking.candidates(game, activation);
    const pairs = singles.flatMap((first) =>
      singles.map((second) => ({ action: { ...first.action, secondTarget: second.action.target } })),
    );
    return [...singles, ...pairs];
  },
  refuse(game, activation, { target, secondTarget }) {
    const fault = refuseBlock(game, activation, target);
    if (fault || !secondTarget) return fault;
    const together = adjacent(playerOf(game.state, target).at, findPlayer(game.state, secondTarget)?.at ?? null);
    const apart = together
      ? null
      : refusal(multipleBlock.rule, 'The targets of a Multiple Block are two players next to each other.');
    return refuseBlock(game, activation, secondTarget) ?? apart;
  },
  perform(game, activation, { target, secondTarget }) {
    if (secondTarget) useSkill(game, activation.player, multipleBlock);
    return makeBlock(
      game,
      activation,
      (secondTarget ? [target, secondTarget] : [target]).map((id) => playerOf(game.state, id)),
    );
  },
};

export const multipleBlock: Skill = skill({
  id: 'multiple-block',
  category: 'strength',
  summary:
    'He may block two opponents at once, if they are next to him and to each other. Their ST is added up, and one result serves for both.',
  uncertain: true,
  manoeuvre: blockingOneOrTwo,
});
