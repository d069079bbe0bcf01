import { rollTotal } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import { rollFor, type Skill } from '../../skills/skill.js';
import { offerReroll, type Rerollable } from './rerolls.js';

/** One player in a roll-off: he adds a characteristic to a D6. */
export interface Contender extends Pick<Rerollable, 'player' | 'noTeamReroll'> {
  readonly adds: 'ma' | 'st';
}

/** Returns whether `first` wins. A tie goes to him. Each player who is losing may re-roll his own die once. */
export function* opposedRoll(game: Game, skill: Skill, first: Contender, second: Contender): Rule<boolean> {
  const totals = new Map<Contender, number>();
  function* roll(contender: Contender, rerolled: boolean): Rule {
    const { player, adds } = contender;
    const modifiers = [{ rule: skill.rule, value: player[adds], because: `his ${adds.toUpperCase()}` }];
    totals.set(
      contender,
      yield* rollTotal(game, { ...rollFor(skill), side: player.side, player: player.id, modifiers, rerolled }),
    );
  }
  const loser = (): Contender => ((totals.get(first) ?? 0) >= (totals.get(second) ?? 0) ? second : first);

  for (const contender of first.player.side === game.state.active ? [first, second] : [second, first])
    yield* roll(contender, false);
  for (const asked = new Set<Contender>(); !asked.has(loser()); ) {
    const behind = loser();
    asked.add(behind);
    const outcome = `${behind.player.id} loses the ${skill.name} roll, ${totals.get(behind)} to ${totals.get(behind === first ? second : first)}.`;
    if (yield* offerReroll(game, { ...behind, for: skill.id }, outcome)) yield* roll(behind, true);
  }
  return loser() === second;
}
