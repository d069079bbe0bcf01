import { rollTotal } from '../../referee/dice.js';
import { fielded, findPlayer, playerAt, playerOf, squareOf } from '../../state/board.js';
import { other } from '../../state/words.js';
import { scatter, settleBall } from '../ball/loose-ball.js';
import { endEffects, startEffect } from '../effects.js';
import { dropBall } from '../harm/knock-down.js';
import { turnover } from '../turnover.js';
import type { SpellRules } from './spell.js';

const TOAD = { ma: 3, st: 1, ag: 4, av: 4, skills: ['dodge', 'leap', 'stunty'] };
const source = { kind: 'spell', id: 'zap' } as const;
const ON_TARGET = 4;

export const zap: SpellRules = {
  rule: 'WIZ-7',
  aim: 'Zap! names a player on the pitch in `target`.',
  offers: ({ state }, side) =>
    [...fielded(state, other(side)), ...fielded(state, side)].map(({ id }) => ({
      action: { type: 'cast', spell: 'zap', target: id },
    })),
  accepts: ({ state }, { to, target }) =>
    to === undefined && target !== undefined && Boolean(findPlayer(state, target)?.at),
  *take(game, { target = '' }) {
    const aim = squareOf(playerOf(game.state, target));
    const die = yield* rollTotal(game, { for: 'zap', rule: 'WIZ-7', player: target, needed: ON_TARGET, source });
    const { at, exit } = yield* scatter(game, aim, die >= ON_TARGET ? 0 : die, source);
    const victim = exit ? undefined : playerAt(game.state, at);
    if (!victim) return;

    // WIZ-8, WIZ-9
    const { side, id: player } = victim;
    if (dropBall(game, victim)) turnover(game, side, 'WIZ-9');
    // A toad has MA 3, so his roots go with the skill that grew them.
    endEffects(game, (effect) => effect.player === player && effect.condition === 'rooted');
    startEffect(game, { condition: 'toad', side, player, until: 'end-of-drive', rule: 'WIZ-8', profile: TOAD });
    yield* settleBall(game);
  },
};
