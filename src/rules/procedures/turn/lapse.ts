import type { Game, Rule } from '../../referee/game.js';
import { rollFor, type Skill } from '../../skills/skill.js';
import type { NewEffect } from '../../state/effect.js';
import type { Modifier } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import { endEffects, startEffect } from '../effects.js';
import { passes } from '../rolls/test.js';
import type { Activation } from './manoeuvre.js';

/** The roll that some players must pass before they do what was declared. Failing it is no turnover (TO-11). */
export function behaves(
  game: Game,
  player: Player,
  skill: Skill,
  target: number,
  modifiers: Modifier[] = [],
): Rule<boolean> {
  const { for: purpose, rule, source } = rollFor(skill);
  return passes(game, { player, for: purpose, rule, target, modifiers, source });
}

/** If he fails he does nothing, and has no tackle zone until he next passes or the drive ends. */
export function* staysAlert(
  game: Game,
  activation: Activation,
  skill: Skill,
  target: number,
  modifiers?: Modifier[],
): Rule {
  const { player } = activation;
  const lapse: NewEffect = {
    condition: 'no-tackle-zone',
    side: player.side,
    player: player.id,
    until: 'end-of-drive',
    rule: skill.rule,
  };
  if (yield* behaves(game, player, skill, target, modifiers))
    return endEffects(game, (effect) => effect.player === player.id && effect.rule === skill.rule);
  activation.over = true;
  startEffect(game, lapse);
}
