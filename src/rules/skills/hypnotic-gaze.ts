import { startEffect } from '../procedures/effects.js';
import { agilityTest } from '../procedures/rolls/agility.js';
import { passes } from '../procedures/rolls/test.js';
import { adjacentOpponents, type Manoeuvre, refuseTarget, wrongAction } from '../procedures/turn/manoeuvre.js';
import { refusal } from '../referee/ask.js';
import type { ActionOf } from '../state/actions.js';
import { isStanding, playerOf, squareOf } from '../state/board.js';
import { rollFor, type Skill, skill } from './skill.js';

const gazing: Manoeuvre<ActionOf<'gaze'>> = {
  type: 'gaze',
  actions: ['move'],
  candidates: (game, { player }) =>
    adjacentOpponents(game, player).map(({ id }) => ({ action: { type: 'gaze', target: id } })),
  refuse(game, activation, { target }) {
    const { rule } = hypnoticGaze;
    const fault =
      wrongAction(activation, gazing, rule) ?? refuseTarget(game, activation.player, target, 'opponent', rule);
    return fault ?? (isStanding(playerOf(game.state, target)) ? null : refusal(rule, `${target} is not standing.`));
  },
  *perform(game, activation, { target }) {
    activation.over = true;
    const { player } = activation;
    const { rule, source } = rollFor(hypnoticGaze);
    const victim = playerOf(game.state, target);
    const test = agilityTest(game, {
      for: 'hypnotic-gaze',
      rule,
      player,
      at: squareOf(player),
      base: null,
      ignoring: victim,
    });
    if (!(yield* passes(game, { ...test, source }))) return;
    startEffect(game, { condition: 'no-tackle-zone', side: victim.side, player: target, until: 'end-of-turn', rule });
  },
};

export const hypnoticGaze: Skill = skill({
  id: 'hypnotic-gaze',
  category: 'racial',
  summary:
    'He may end a Move action with an agility roll against a standing opponent next to him. If it succeeds, that player is without his tackle zone until the turn ends.',
  uncertain: true,
  manoeuvre: gazing,
});
