/** The small decisions that come up in the middle of an action. */

import { onPitch } from '../../rules/pitch/pitch.js';
import { distance, neighbours, type Square, same, show } from '../../rules/pitch/square.js';
import type { Question } from '../../rules/referee/game.js';
import { FACE_NAMES } from '../../rules/referee/options.js';
import type { Action, ActionOf } from '../../rules/state/actions.js';
import { findPlayer, isStanding, squareOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import type { BlockFace } from '../../rules/state/words.js';
import { diceFor, expected, outcomesOf } from './blocks.js';
import { possessionWorth } from './possession.js';
import { stationsOf } from './stations.js';
import { best, rowsFromSideline, type Survey, squaresToGo } from './survey.js';
import { PUSH, REROLL } from './weights.js';

export function offered<T extends Action['type']>({ offers }: Question, type: T): ActionOf<T>[] {
  return offers.map(({ action }) => action).filter((action): action is ActionOf<T> => action.type === type);
}

function subjectOf({ state }: Survey, { about }: Question): Player | undefined {
  return about ? findPlayer(state, about) : undefined;
}

/** The block whose dice are on the table: what they come to, and what new ones would. Only the prompt names them. */
export function blockOnTable(
  board: Survey,
  question: Question,
): { worth: number; afresh: number; knockDown: number } | undefined {
  const { player, target } = question.moments?.find(({ when }) => when === 'after-block-dice') ?? {};
  const [attacker, foe] = [player, target].map((each) => each && findPlayer(board.state, each.id));
  if (!attacker?.at || !foe?.at || attacker.side !== board.side) return undefined;
  const outcomes = outcomesOf(board, attacker, attacker.at, foe);
  const dice = diceFor(board, attacker, attacker.at, foe, false);
  const shown = (Object.keys(FACE_NAMES) as BlockFace[]).filter((face) => question.prompt.includes(FACE_NAMES[face]));
  const picked = best(shown, (face) => outcomes[face].worth * Math.sign(dice));
  return (
    picked && {
      worth: outcomes[picked].worth,
      afresh: expected(outcomes, dice).worth,
      knockDown: outcomes['defender-down'].worth,
    }
  );
}

/** A skill's re-roll is free. The team's is kept for a turnover that matters, unless there are more than turns left. */
export function reroll(board: Survey, question: Question): Action | undefined {
  const sources = offered(question, 'reroll');
  const own = sources.find(({ source }) => source === 'pass');
  if (own) return own;
  const toSpare = board.state[board.side].rerolls > board.turnsLeft;
  const atStake = stakeOf(board, question);
  const team = sources.find(({ source }) => source !== 'pro');
  if (team && atStake > (toSpare ? REROLL.toSpare : REROLL.scarce)) return team;
  return atStake > REROLL.toSpare ? sources.find(({ source }) => source === 'pro') : undefined;
}

/** What rolling again stands to gain. */
export function stakeOf(board: Survey, question: Question): number {
  const { state, carrier, mates } = board;
  const block = blockOnTable(board, question);
  if (block) return block.afresh - block.worth;
  const player = subjectOf(board, question) ?? findPlayer(state, state.activation?.player ?? '');
  if (player && (player === carrier || same(player.at, state.ball.at))) return REROLL.ball;
  return REROLL.roll + REROLL.perPlayerToAct * mates.filter((mate) => !mate.acted && isStanding(mate)).length;
}

export function push(board: Survey, question: Question): Action | undefined {
  const pushed = subjectOf(board, question);
  if (!pushed) return undefined;
  const worth = pushed.side === board.side ? ownSquare : foeSquare;
  return best(offered(question, 'push'), ({ to }) => worth(board, pushed, to));
}

function ownSquare(board: Survey, player: Player, at: Square): number {
  if (!onPitch(board.pitch, at)) return -PUSH.intoCrowd;
  return player === board.carrier ? possessionWorth(board, player, at) : stationsOf(board, player)(at);
}

function foeSquare(board: Survey, foe: Player, at: Square): number {
  const { pitch, carrier, looseBall } = board;
  if (!onPitch(pitch, at)) return PUSH.intoCrowd;
  const placed = PUSH.perMarker * board.matesAround(at).length + PUSH.perRowInfield * rowsFromSideline(pitch, at);
  if (foe === carrier) {
    const toGo = squaresToGo(pitch, foe.side, at);
    return toGo === 0 ? -PUSH.intoCrowd : placed + PUSH.perSquareBack * toGo;
  }
  const ball = carrier?.at ?? looseBall;
  return placed + (ball && distance(at, ball) <= 1 ? PUSH.besideBall : 0);
}

/** Only the prompt names the square that was left. */
export function followUp(board: Survey, question: Question): Action | undefined {
  const player = subjectOf(board, question);
  const vacated = player?.at && neighbours(player.at).find((square) => question.prompt.includes(show(square)));
  if (!player || !vacated) return undefined;
  return { type: 'follow-up', follow: ownSquare(board, player, vacated) > ownSquare(board, player, squareOf(player)) };
}

/** There is one apothecary, and he is wasted on a player who is only stunned. */
export function apothecary(board: Survey, question: Question): Action | undefined {
  return subjectOf(board, question)?.status === 'stunned' ? undefined : offered(question, 'use-apothecary')[0];
}

export function intercept(board: Survey, question: Question): Action | undefined {
  return best(offered(question, 'intercept'), ({ player }) => {
    const { ag = 0, at = null } = findPlayer(board.state, player) ?? {};
    return ag - (at ? board.foesAround(at).length : 0);
  });
}

/** Of the skills that an absent coach declines, those that cost it nothing, or that stop the carrier. */
export function skill(board: Survey, question: Question): Action | undefined {
  const againstCarrier = board.carrier !== undefined && board.state.activation?.player === board.carrier.id;
  return offered(question, 'use-skill').find(
    (use) => use.skill === 'diving-catch' || (againstCarrier && ['diving-tackle', 'shadowing'].includes(use.skill)),
  );
}
