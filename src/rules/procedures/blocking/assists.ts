import { adjacent } from '../../pitch/square.js';
import type { Game } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import { skillsOf } from '../../skills/skill-book.js';
import { hasTackleZone, markers, squareOf } from '../../state/board.js';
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
  const mates = helped[0] ? game.state[helped[0].side].players : [];
  const found: Modifier[] = [];
  for (const mate of mates) {
    if (!opposing.some(({ at }) => adjacent(at, mate.at)) || helped.includes(mate) || !hasTackleZone(mate)) continue;
    const because = `an assist from ${mate.id}`;
    const free = markers(game.state, mate, squareOf(mate)).every((marker) => opposing.includes(marker));
    const skill = !free && kind === 'block' ? skillsOf(game, mate).assistsWhenMarked[0] : undefined;
    if (free) found.push({ rule: kind === 'block' ? 'BLOCK-4' : cite(game, 'FOUL-2'), value: worth(mate), because });
    if (skill) found.push({ rule: skill.rule, value: worth(mate), because: `${because}, with ${skill.name}` });
  }
  return found;
}
