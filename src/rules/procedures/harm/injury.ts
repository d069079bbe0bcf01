import type { Square } from '../../pitch/square.js';
import { choose } from '../../referee/ask.js';
import { rollAtLeast } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import type { SkillWith } from '../../skills/kit.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { Action } from '../../state/actions.js';
import { DECLINE } from '../../state/actions.js';
import type { Player } from '../../state/state.js';
import { type Blow, injuryModifiers } from './armour.js';
import { endRot, mayYetMend, offerToRaise } from './casualties.js';

/** An injury roll and all that follows from it. The victim has already let go of the ball. */
export function* injure(game: Game, victim: Player, blow: Blow, spent?: SkillWith<'hits'>): Rule {
  const where = victim.at;
  let injury = yield* game.rules.rollInjury(game, victim, injuryModifiers(game, victim, blow, spent));
  for (const skill of skillsOf(game, victim).softensInjury) injury = yield* skill.softensInjury(game, victim, injury);

  // BLOCK-13: stunned in the crowd means the reserves.
  const status = injury === 'stunned' && !where ? 'reserve' : injury;
  // The injury is a fact before the apothecary is offered, so conceding at that moment does not escape it.
  game.emit({
    type: 'injured',
    player: victim.id,
    injury,
    status,
    cause: blow.cause,
    ...(blow.by && { by: blow.by.id }),
  });
  // He struck the blow while he stood, though he may be down himself by now.
  const { by } = blow;
  if (status === 'dead' && by && by.side !== victim.side) {
    for (const skill of game.rules.skills.kit(by.skills).afterKill) skill.afterKill(game, by, victim);
  }
  if (status !== 'reserve') yield* offerApothecary(game, victim, where);
  if (victim.status === 'dead' && !mayYetMend(game, victim)) yield* offerToRaise(game, victim);
}

/** APO-1 to APO-4 */
function* offerApothecary(game: Game, patient: Player, where: Square | null): Rule {
  const { side, id: player } = patient;
  if (!game.state[side].apothecary) return;
  const needed = game.rules.apothecaryNeeds;
  const answer = yield* choose<Action>(game, {
    side,
    kind: 'apothecary',
    rule: 'APO-2',
    prompt: `${player} is ${patient.status.replace('-', ' ')}. Use the apothecary, who cures him on ${needed}+?`,
    about: player,
    choices: [{ type: 'use-apothecary' }, DECLINE],
    default: DECLINE,
  });
  if (answer.type === 'decline') return;

  game.emit({ type: 'apothecary-used', side, player });
  if (!(yield* rollAtLeast(game, { for: 'apothecary', rule: cite(game, 'APO-3'), side, player, needed }))) return;
  const place = where ? ({ status: 'prone', at: where } as const) : ({ status: 'reserve' } as const);
  game.emit({ type: 'healed', player, ...place, rule: 'APO-4' });
  endRot(game, patient);
}
