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
  function roll({ player, adds }: Contender, rerolled: boolean): Rule<number> {
    const modifiers = [{ rule: skill.rule, value: player[adds], because: `his ${adds.toUpperCase()}` }];
    return rollTotal(game, { side: player.side, player: player.id, modifiers, rerolled, ...rollFor(skill) });
  }
  const loser = (): Contender => ((totals.get(first) ?? 0) >= (totals.get(second) ?? 0) ? second : first);

  for (const contender of first.player.side === game.state.active ? [first, second] : [second, first])
    totals.set(contender, yield* roll(contender, false));
  for (const asked = new Set<Contender>(); !asked.has(loser()); ) {
    const behind = loser();
    asked.add(behind);
    const outcome = (): string =>
      `${behind.player.id} loses the ${skill.name} roll, ${totals.get(behind)} to ${totals.get(behind === first ? second : first)}.`;
    if (yield* offerReroll(game, { for: skill.id, ...behind }, outcome)) totals.set(behind, yield* roll(behind, true));
  }
  return loser() === second;
}
