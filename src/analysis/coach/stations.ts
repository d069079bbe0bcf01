/** What it is worth for a player without the ball to stand in a square. */

import { forward, middleOfZone } from '../../rules/pitch/pitch.js';
import { adjacent, type Square } from '../../rules/pitch/square.js';
import { RUSHES } from '../../rules/procedures/movement/allowance.js';
import { canCatch, squareOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import { best, countOthers, rowsFromSideline, type Survey, squaresToGo } from './survey.js';
import { STATION, TALENT } from './weights.js';

export type Worth = (at: Square) => number;

export function stationsOf(board: Survey, player: Player): Worth {
  const duty = dutyOf(board, player);
  return (at) => duty(at) + footing(board, player, at);
}

function dutyOf(board: Survey, player: Player): Worth {
  const { carrier, looseBall, state } = board;
  if (!carrier)
    return guarding(board, player, looseBall ?? state.ball.landing ?? middleOfZone(board.pitch, board.side));
  if (carrier.side !== board.side) return defending(board, player, carrier);
  return player === receiverFor(board, carrier)
    ? receiving(board, player)
    : escorting(board, player, squareOf(carrier));
}

function nearness(at: Square, x: number, y: number): number {
  return STATION.perSquareAway * Math.sqrt((at.x - x) ** 2 + (at.y - y) ** 2);
}

function escorting(board: Survey, player: Player, ball: Square): Worth {
  const ahead = forward(board.side);
  const lead = ball.x + ahead * STATION.escortLead;
  const isFree = (foe: Player): boolean => countOthers(board.matesAround(squareOf(foe)), player) === 0;
  const inTheWay = board.foes.filter((foe) => (squareOf(foe).x - ball.x) * ahead >= 0 && isFree(foe));
  return (at) => {
    const place = at.x !== ball.x && at.y !== ball.y ? STATION.cageCorner : STATION.besideCarrier;
    const tying = board.foesAround(at).some((foe) => inTheWay.includes(foe)) ? STATION.tyingUp : 0;
    return nearness(at, lead, ball.y) + (adjacent(at, ball) ? place : 0) + tying;
  };
}

/** A carrier who cannot get there in time needs somebody downfield to throw to. */
function receiverFor(board: Survey, carrier: Player): Player | undefined {
  const toGo = (player: Player): number => squaresToGo(board.pitch, board.side, squareOf(player));
  if (toGo(carrier) <= Math.max(1, board.turnsLeft) * carrier.ma) return undefined;
  const candidates = board.mates.filter((mate) => mate !== carrier && canCatch(mate));
  return best(candidates, ({ ma, ag }) => TALENT.ma * ma + TALENT.ag * ag);
}

function receiving(board: Survey, player: Player): Worth {
  return (at) => {
    const toGo = squaresToGo(board.pitch, board.side, at);
    const open = toGo <= player.ma + RUSHES && board.foesAround(at).length === 0;
    return STATION.perSquareAway * Math.abs(toGo - player.ma) + (open ? STATION.openReceiver : 0);
  };
}

/** A loose ball that no opponent is near needs a screen in front of it. One that is in dispute needs company. */
function guarding(board: Survey, player: Player, ball: Square): Worth {
  const gap = Math.min(...board.foes.map((foe) => Math.abs(squareOf(foe).x - ball.x)), board.pitch.length);
  const theirs = squaresToGo(board.pitch, board.side, ball) < board.pitch.length / 2;
  const x = ball.x + forward(board.side) * (theirs ? -STATION.screenDepth : gap / 2);
  const beside = STATION.besideLooseBall / (1 + countOthers(board.matesAround(ball), player));
  return (at) => nearness(at, x, ball.y) + (adjacent(at, ball) && gap <= player.ma ? beside : 0);
}

function defending(board: Survey, player: Player, carrier: Player): Worth {
  const ball = squareOf(carrier);
  const ahead = forward(carrier.side);
  const marking = STATION.markingCarrier / (1 + countOthers(board.matesAround(ball), player));
  const receivers = board.foes.filter(
    (foe) =>
      foe !== carrier &&
      squaresToGo(board.pitch, foe.side, squareOf(foe)) <= foe.ma &&
      countOthers(board.matesAround(squareOf(foe)), player) === 0,
  );
  return (at) =>
    nearness(at, ball.x + ahead * STATION.screenDepth, ball.y) +
    ((at.x - ball.x) * ahead > 0 ? STATION.goalSide : 0) +
    (adjacent(at, ball) ? marking : 0) +
    (board.foesAround(at).some((foe) => receivers.includes(foe)) ? STATION.markingReceiver : 0) +
    STATION.crowding * countOthers(board.matesAround(at), player);
}

/** What holds whoever has the ball: contact, assists and the sideline. */
function footing(board: Survey, player: Player, at: Square): number {
  const foes = board.foesAround(at);
  let worth = rowsFromSideline(board.pitch, at) === 0 ? STATION.onSideline : 0;
  for (const foe of foes) worth += STATION.inContact + STATION.perStrengthConceded * Math.max(0, foe.st - player.st);
  const only = foes.length === 1 ? foes[0] : undefined;
  if (only && needsAssist(board, player, only)) worth += STATION.assisting;
  return worth + feeding(board, player, at);
}

/** Whether a team-mate who is still to act faces this opponent, and is not yet the stronger. */
function needsAssist(board: Survey, helper: Player, foe: Player): boolean {
  const engaged = board.matesAround(squareOf(foe)).filter((mate) => mate !== helper);
  return engaged.some((mate) => !mate.acted && mate.st + engaged.length - 1 <= foe.st);
}

/** A hungry vampire must end his action beside a Thrall. */
export function feeding(board: Survey, player: Player, at: Square): number {
  if (!player.conditions.includes('hungry')) return 0;
  return board.mates.some((mate) => mate.position === 'thrall' && adjacent(mate.at, at)) ? STATION.besideThrall : 0;
}
