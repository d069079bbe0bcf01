/** What may yet become of a casualty. */

import { choose } from '../../referee/ask.js';
import type { Game, Rule } from '../../referee/game.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { Action } from '../../state/actions.js';
import { DECLINE } from '../../state/actions.js';
import { everyone, isCasualty } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { other } from '../../state/words.js';
import { isManSized } from '../../teams/advances.js';
import { findPosition, findRace } from '../../teams/races.js';
import { endEffects, startEffect } from '../effects.js';

export function mayYetMend(game: Game, player: Player): boolean {
  return (
    !player.conditions.includes('past-healing') &&
    game.rules.skills.kit([...player.base.skills, ...player.skills]).mendsCasualty.length > 0
  );
}

export function putPastHealing(game: Game, { side, id: player }: Player, rule: string): void {
  startEffect(game, { condition: 'past-healing', side, player, until: 'end-of-match', rule });
}

/** CAM-13 claims only those who stay dead. */
export function endRot(game: Game, { id }: Player): void {
  endEffects(game, ({ player, condition }) => player === id && condition === 'rotting');
}

/** END-1: each casualty with a skill for it has one chance to mend. Returns those who did not. */
export function* mendCasualties(game: Game): Rule<Player[]> {
  const hopefuls = everyone(game.state).filter((player) => isCasualty(player) && mayYetMend(game, player));
  for (const player of hopefuls) {
    // A toad has lost his skills, and with them his chance.
    for (const skill of skillsOf(game, player).mendsCasualty) yield* skill.mendsCasualty(game, player);
    if (isCasualty(player)) putPastHealing(game, player, 'END-1');
    else endRot(game, player);
  }
  return hopefuls.filter(isCasualty);
}

/** CAM-12, for a casualty who will not mend. */
export function* offerToRaise(game: Game, corpse: Player): Rule {
  const side = other(corpse.side);
  const team = game.state[side];
  const race = findRace(team.race, game.rules.teams);
  const position = race?.raises && findPosition(race, race.raises);
  if (!position || corpse.status !== 'dead' || !isManSized(corpse.base)) return;
  const numbers = [...team.players.map((player) => player.number), ...team.absent];
  if (team.conditions.includes('dead-raised') || numbers.length >= game.rules.teams.maxPlayers) return;

  const raise = { type: 'raise-dead', target: corpse.id } as const;
  const prompt = `${corpse.id} is dead. Raise him as a ${position.name}? You may raise one player in a match.`;
  const answer = yield* choose<Action>(game, {
    side,
    kind: 'raise-dead',
    rule: 'CAM-12',
    prompt,
    about: corpse.id,
    choices: [raise, DECLINE],
    default: raise,
  });
  if (answer.type === 'decline') return;

  let number = 1;
  while (numbers.includes(number)) number++;
  const { ma, st, ag, av, skills } = position;
  const recruit = { number, name: corpse.name, position: position.id, ma, st, ag, av, skills };
  game.emit({ type: 'dead-raised', side, target: corpse.id, recruit });
  startEffect(game, { condition: 'dead-raised', side, until: 'end-of-match', rule: 'CAM-12' });
}
