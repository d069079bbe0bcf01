import { scatter, settleBall } from '../procedures/ball/loose-ball.js';
import { comeDown } from '../procedures/ball/thrown-player.js';
import { putPastHealing } from '../procedures/harm/casualties.js';
import { dropBall } from '../procedures/harm/knock-down.js';
import { behaves } from '../procedures/turn/lapse.js';
import { turnover } from '../procedures/turnover.js';
import type { Game, Rule } from '../referee/game.js';
import { squareOf } from '../state/board.js';
import type { Player } from '../state/state.js';
import { rollFor, type Skill, skill } from './skill.js';

export const alwaysHungry: Skill = skill({
  id: 'always-hungry',
  category: 'racial',
  summary:
    'He must roll 2+ to throw a team-mate. If he fails, a second 1 eats the team-mate, and anything else drops him next to the thrower.',
  *beforeThrowing(game, thrower, mate) {
    if (yield* behaves(game, thrower, alwaysHungry, 2)) return true;
    yield* (yield* behaves(game, thrower, alwaysHungry, 2))
      ? squirmFree(game, thrower, mate)
      : eat(game, thrower, mate);
    return false;
  },
});

function* squirmFree(game: Game, thrower: Player, mate: Player): Rule {
  game.emit({ type: 'launched', player: mate.id });
  yield* comeDown(
    game,
    { thrower, mate },
    yield* scatter(game, squareOf(thrower), 1, rollFor(alwaysHungry).source),
    'dropped',
  );
}

function* eat(game: Game, thrower: Player, mate: Player): Rule {
  if (dropBall(game, mate, squareOf(thrower))) turnover(game, mate.side, alwaysHungry.rule);
  game.emit({ type: 'injured', player: mate.id, injury: 'dead', status: 'dead', cause: 'eaten', by: thrower.id });
  putPastHealing(game, mate, alwaysHungry.rule);
  yield* settleBall(game);
}
