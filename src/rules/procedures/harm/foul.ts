import { choose, DECLINE, refusal } from '../../referee/ask.js';
import { rollTotal } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import type { Action, ActionOf } from '../../state/actions.js';
import { isDown, playerOf } from '../../state/board.js';
import type { Modifier } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import { settleBall } from '../ball/loose-ball.js';
import { assists } from '../blocking/assists.js';
import { startEffect } from '../effects.js';
import { adjacentOpponents, type Manoeuvre, refuseTarget, wrongAction } from '../turn/manoeuvre.js';
import { turnover } from '../turnover.js';
import { dropBall, hurt } from './knock-down.js';

export const fouling: Manoeuvre<ActionOf<'foul'>> = {
  type: 'foul',
  actions: ['foul'],
  candidates: (game, { player }) =>
    adjacentOpponents(game, player).map(({ id }) => ({ action: { type: 'foul', target: id } })),
  refuse(game, activation, { target }) {
    const fault =
      wrongAction(activation, fouling, 'ACT-6') ?? refuseTarget(game, activation.player, target, 'opponent', 'FOUL-1');
    if (fault) return fault;
    return isDown(playerOf(game.state, target))
      ? null
      : refusal('FOUL-1', `${target} is standing. Only a player who is down can be fouled.`);
  },
  *perform(game, activation, { target }) {
    activation.over = true;
    yield* foul(game, activation.player, playerOf(game.state, target));
  },
};

function* foul(game: Game, fouler: Player, victim: Player): Rule {
  game.emit({ type: 'fouled', player: fouler.id, target: victim.id });
  const armourDice = yield* hurt(game, victim, {
    cause: 'foul',
    by: fouler,
    modifiers: foulModifiers(game, fouler, victim),
  });
  if (game.state[fouler.side].conditions.includes('never-penalised')) return;
  if (!(yield* game.rules.refereeSpots(game, fouler, armourDice))) return;
  if (yield* argueTheCall(game, fouler)) return;

  dropBall(game, fouler);
  game.emit({ type: 'sent-off', player: fouler.id, rule: cite(game, 'FOUL-5') });
  turnover(game, fouler.side, 'TO-7');
  yield* settleBall(game);
}

/** FOUL-2, FOUL-3 */
function foulModifiers(game: Game, fouler: Player, victim: Player): Modifier[] {
  const { foulBonus } = game.rules;
  return [
    ...(foulBonus ? [{ rule: 'FOUL-2', value: foulBonus, because: 'a foul' }] : []),
    ...assists(game, [fouler], [victim], 'foul'),
    ...assists(game, [victim], [fouler], 'foul').map((assist) => ({ ...assist, value: -assist.value })),
  ];
}

/** ARG-1, ARG-2. Returns whether the referee relents. */
function* argueTheCall(game: Game, { side, id: player }: Player): Rule<boolean> {
  if (game.state[side].conditions.includes('coach-ejected')) return false;
  const answer = yield* choose<Action>(game, {
    side,
    kind: 'argue',
    rule: 'ARG-1',
    prompt: `The referee is sending ${player} off. Argue? On a 6 he stays; on a 1 you may not argue again.`,
    about: player,
    choices: [{ type: 'argue' }, DECLINE],
    default: DECLINE,
  });
  if (answer.type === 'decline') return false;

  const die = yield* rollTotal(game, { for: 'argue', rule: 'ARG-1', side, player, needed: 6 });
  if (die === 1) startEffect(game, { condition: 'coach-ejected', side, until: 'end-of-match', rule: 'ARG-1' });
  return die === 6;
}
