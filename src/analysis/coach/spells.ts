/** When the wizard casts, and at what. */

import { neighboursOn } from '../../rules/pitch/pitch.js';
import { distance, type Square } from '../../rules/pitch/square.js';
import type { Question } from '../../rules/referee/game.js';
import type { ActionOf } from '../../rules/state/actions.js';
import { isStanding, squareOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import { fallCost, knockDownWorth } from './blocks.js';
import { offered } from './reactions.js';
import { best, isLate, type Survey, squaresToGo } from './survey.js';
import { BLOCK, ONE_OFF } from './weights.js';

interface Shot {
  readonly action: ActionOf<'cast'>;
  readonly worth: number;
}

/** WIZ-4, WIZ-7 */
const BOLT_DEPTH = 5;
const ZAP_CHANCE = 1 / 2;

export function spellToCast(board: Survey, question: Question): ActionOf<'cast'> | undefined {
  if (!board.state[board.side].wizard || offered(question, 'cast').length === 0) return undefined;
  const { carrier, pitch } = board;
  const runner = carrier?.side === board.side ? undefined : carrier;
  // Before its turn it can go for the ball that falls. After it, the spell is only a last way to stop a score.
  const threatens = runner && squaresToGo(pitch, runner.side, squareOf(runner)) <= runner.ma;
  if (question.kind !== 'turn' && !threatens) return undefined;

  const standing = [...board.mates, ...board.foes].filter(isStanding);
  const shots = board.foes
    .filter(isStanding)
    .flatMap((foe) => [...fireballs(board, standing, squareOf(foe)), ...bolts(board, standing, squareOf(foe))]);
  if (runner) shots.push({ action: { type: 'cast', spell: 'zap', target: runner.id }, worth: ZAP_CHANCE * BLOCK.sack });
  const shot = best(shots, ({ worth }) => worth);
  return shot && shot.worth > (isLate(board) ? ONE_OFF.late : ONE_OFF.early) ? shot.action : undefined;
}

function hitWorth(board: Survey, victim: Player): number {
  return victim.side === board.side ? -fallCost(board, victim) : knockDownWorth(board, victim);
}

function fireballs(board: Survey, standing: readonly Player[], near: Square): Shot[] {
  return [near, ...neighboursOn(board.pitch, near)].map((to) => ({
    action: { type: 'cast', spell: 'fireball', to },
    worth: standing
      .filter((player) => distance(squareOf(player), to) <= 1)
      .reduce((total, player) => total + (Math.max(0, 6 - player.ag) / 6) * hitWorth(board, player), 0),
  }));
}

/** A bolt is judged by the first row of players in its way. */
function bolts(board: Survey, standing: readonly Player[], near: Square): Shot[] {
  const { length, width } = board.pitch;
  const starts = [near.x - 1, near.x].filter((x) => x >= 0 && x < length - 1);
  return starts.flatMap((x) =>
    [0, width - 1].map((y): Shot => {
      const depthOf = (player: Player): number => Math.abs(squareOf(player).y - y);
      const inLane = standing.filter(
        (player) => [x, x + 1].includes(squareOf(player).x) && depthOf(player) < BOLT_DEPTH,
      );
      const first = inLane.filter((player) => depthOf(player) === Math.min(...inLane.map(depthOf)));
      const worth = first.reduce(
        (total, player) => total + (boltChance(player) * hitWorth(board, player)) / first.length,
        0,
      );
      return { action: { type: 'cast', spell: 'lightning-bolt', to: { x, y } }, worth };
    }),
  );
}

/** The chance that two dice come to more than his AG. */
function boltChance({ ag }: Player): number {
  return 1 - (ag * (ag - 1)) / 2 / 36;
}
