import { adjacent } from '../../pitch/square.js';
import type { Game } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import { skillsOf } from '../../skills/skill-book.js';
import { hasTackleZone, opponentsOf, teamOf } from '../../state/board.js';
import type { Modifier } from '../../state/events.js';
import type { Player } from '../../state/state.js';

/** BLOCK-4, FOUL-3: a modifier for each team-mate who helps `helped` against `opposing`. */
export function assists(
  game: Game,
  helped: readonly Player[],
  opposing: readonly Player[],
  kind: 'block' | 'foul',
  worth = (_mate: Player): number => 1,
): Modifier[] {
  const found: Modifier[] = [];
  if (!helped[0]) return found;
  for (const mate of teamOf(game.state, helped[0].side).players) {
    if (!opposing.some(({ at }) => adjacent(at, mate.at)) || helped.includes(mate) || !hasTackleZone(mate)) continue;
    const busy = opponentsOf(game.state, mate).some(
      (foe) => adjacent(foe.at, mate.at) && hasTackleZone(foe) && !opposing.includes(foe),
    );
    const skill = busy && kind === 'block' ? skillsOf(game, mate).assistsWhenMarked[0] : undefined;
    if (busy && !skill) continue;
    const rule = skill?.rule ?? (kind === 'block' ? 'BLOCK-4' : cite(game, 'FOUL-2'));
    found.push({
      rule,
      value: worth(mate),
      because: `an assist from ${mate.id}${skill ? `, with ${skill.name}` : ''}`,
    });
  }
  return found;
}
