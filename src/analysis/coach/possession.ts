/** What it is worth to hold the ball in a square. */

import { distance, type Square } from '../../rules/pitch/square.js';
import { RUSHES } from '../../rules/procedures/movement/allowance.js';
import { isStanding, squareOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import { STANDING_COST } from './reach.js';
import { countOthers, rowsFromSideline, type Survey, squaresToGo } from './survey.js';
import { BALL, THREAT, TOUCHDOWN } from './weights.js';

export function possessionWorth(board: Survey, holder: Player, at: Square): number {
  const { pitch } = board;
  const toGo = squaresToGo(pitch, board.side, at);
  if (toGo === 0) return TOUCHDOWN;
  const worth =
    BALL.held +
    BALL.wholePitch * (1 - toGo / pitch.length) +
    (toGo <= holder.ma ? BALL.inScoringRange : 0) +
    ([BALL.onSideline, BALL.nearSideline][rowsFromSideline(pitch, at)] ?? 0) +
    BALL.marked * board.foesAround(at).length;
  return worth * (1 - threatTo(board, holder, at)) * timeliness(board, holder, toGo);
}

function timeliness({ turnsLeft }: Survey, holder: Player, toGo: number): number {
  if (turnsLeft === 0) return BALL.lastTurn;
  const pace = toGo / (turnsLeft * (holder.ma + RUSHES));
  return pace > 1 ? BALL.tooLate : 1 - BALL.haste * pace;
}

/** The opponents have one Blitz, so the likeliest blitzer counts in full and the others for little. */
function threatTo(board: Survey, holder: Player, at: Square): number {
  let worst = 0;
  let total = 0;
  for (const foe of board.foes) {
    if (foe.status === 'stunned') continue;
    const away = distance(squareOf(foe), at);
    const rushes = Math.max(0, away - foe.ma + (isStanding(foe) ? 0 : STANDING_COST));
    if (rushes > RUSHES) continue;
    const tiedUp = away > 1 && countOthers(board.matesAround(squareOf(foe)), holder) > 0;
    const force = Math.max(THREAT.perStrength, THREAT.blitzer + THREAT.perStrength * (foe.st - holder.st));
    const threat = force * THREAT.perRush ** rushes * (tiedUp ? THREAT.ifMarked : 1);
    worst = Math.max(worst, threat);
    total += threat;
  }
  const cover = THREAT.perEscort ** countOthers(board.matesAround(at), holder);
  return Math.min(THREAT.most, worst + THREAT.eachFurther * (total - worst)) * cover;
}
