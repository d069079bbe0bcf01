import type { Moment } from '../../plays/card.js';
import { offerMoment } from '../../plays/window.js';
import { choose } from '../../referee/ask.js';
import { net, rollAtLeast, rollTotal } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import type { Action } from '../../state/actions.js';
import { DECLINE } from '../../state/actions.js';
import { isCasualty } from '../../state/board.js';
import type { Modifier } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import { other } from '../../state/words.js';
import { settleBall } from '../ball/loose-ball.js';
import { startEffect } from '../effects.js';
import { turnover } from '../turnover.js';
import { dropBall } from './knock-down.js';

/** KO-3 */
export function isNeverPenalised(game: Game, { side }: Player): boolean {
  return game.state[side].conditions.includes('never-penalised');
}

/** FOUL-5. Returns whether he spots the foul. */
export function rollReferee(
  game: Game,
  { side, id: player }: Player,
  rule: string,
  target: number,
  modifiers: Modifier[],
): Rule<boolean> {
  return rollAtLeast(game, {
    for: 'referee',
    rule,
    side: other(side),
    player,
    needed: target - net(modifiers),
    modifiers,
  });
}

/** FOUL-7, unless his coach talks the referee out of it. */
export function* sendOff(game: Game, player: Player, rule: string): Rule {
  if (yield* argueTheCall(game, player, `The referee is sending ${player.id} off.`)) return;
  const { side, id } = player;
  dropBall(game, player);
  // A casualty keeps that status, and is still out of the match if he mends.
  if (isCasualty(player)) startEffect(game, { condition: 'banned', side, player: id, until: 'end-of-match', rule });
  game.emit({ type: 'sent-off', player: id, status: isCasualty(player) ? player.status : 'sent-off', rule });
  turnover(game, side, 'TO-7');
  yield* settleBall(game);
}

/** ARG-1, ARG-2. Returns whether the referee relents. */
export function* argueTheCall(game: Game, { side, id: player }: Player, call: string): Rule<boolean> {
  if (game.state[side].conditions.includes('coach-ejected')) return false;
  const answer = yield* choose<Action>(game, {
    side,
    kind: 'argue',
    rule: 'ARG-1',
    prompt: `${call} Argue? On a 6 he relents; on a 1 you may not argue again.`,
    about: player,
    choices: [{ type: 'argue' }, DECLINE],
    default: DECLINE,
  });
  if (answer.type === 'decline') return false;

  const die = yield* rollTotal(game, { for: 'argue', rule: 'ARG-1', side, player, needed: 6 });
  if (die === 1) startEffect(game, { condition: 'coach-ejected', side, until: 'end-of-match', rule: 'ARG-1' });
  return die === 6;
}

/** DM-5: the other side's chance to have a block or foul called. Returns whether that has ended the turn. */
export function* isCalledBack(game: Game, attacker: Player, victim: Player, deed: 'block' | 'foul'): Rule<boolean> {
  const moment: Moment = { when: 'opponent-attacks', player: victim, target: attacker };
  yield* offerMoment(game, victim.side, moment, () => `${attacker.id} is about to ${deed} ${victim.id}.`);
  return game.state.turnover;
}
