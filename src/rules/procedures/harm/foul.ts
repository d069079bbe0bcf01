import { refusal } from '../../referee/ask.js';
import type { Game, Rule } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import type { ActionOf } from '../../state/actions.js';
import { isDown, playerOf } from '../../state/board.js';
import type { Modifier } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import { assists } from '../blocking/assists.js';
import { adjacentOpponents, type Manoeuvre, refuseTarget, wrongAction } from '../turn/manoeuvre.js';
import type { Blow } from './armour.js';
import { hurt, knockDown } from './knock-down.js';
import { isCalledBack, isNeverPenalised, sendOff } from './sending-off.js';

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
  const dives = fouler.conditions.includes('dives-in');
  if (!dives && (yield* isCalledBack(game, fouler, victim, 'foul'))) return;
  game.emit({ type: 'fouled', player: fouler.id, target: victim.id });
  const blow: Blow = { cause: 'foul', by: fouler, modifiers: foulModifiers(game, fouler, victim) };
  const armourDice = yield* hurt(game, victim, dives ? { ...blow, skips: 'armour' } : blow);
  // SP-13: he lands hard, though that is no turnover even if he held the ball.
  if (dives) yield* knockDown(game, fouler, { cause: 'spike', turnoverRule: null });

  const blatancy = dives ? [{ rule: 'SP-13', value: +1, because: 'a Spike' }] : [];
  if (!isNeverPenalised(game, fouler) && (yield* game.rules.refereeSpots(game, fouler, armourDice, blatancy))) {
    yield* sendOff(game, fouler, dives ? 'SP-13' : cite(game, 'FOUL-5'));
  }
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
