/** What a block is worth, and the plans that make one. */

import { forward, neighboursOn, onPitch } from '../../rules/pitch/pitch.js';
import { adjacent, directionOf, distance, pushSquares, type Square, same } from '../../rules/pitch/square.js';
import { FACES } from '../../rules/procedures/blocking/block-dice.js';
import { can, cancelledBy, skillsOf } from '../../rules/skills/skill-book.js';
import { isStanding, playerAt, squareOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import type { BlockFace } from '../../rules/state/words.js';
import { goThen, type Plan } from './plan.js';
import type { Reach } from './reach.js';
import { stationsOf } from './stations.js';
import type { Survey } from './survey.js';
import { BLOCK, FALL, STANDING_UP } from './weights.js';

const USUAL_ARMOUR = 8;

export interface Outcome {
  readonly worth: number;
  readonly turnover: boolean;
}

export function knockDownWorth(board: Survey, foe: Player): number {
  const softness = BLOCK.perSoftArmour * (USUAL_ARMOUR - foe.av);
  return BLOCK.knockDown + softness + (foe === board.carrier ? BLOCK.sack : nuisance(board, foe));
}

export function fallCost(board: Survey, player: Player): number {
  return FALL + (player === board.carrier ? BLOCK.droppingBall : 0);
}

function nuisance({ carrier, looseBall, side }: Survey, foe: Player): number {
  const ours = carrier?.side === side ? carrier.at : null;
  if (adjacent(foe.at, ours ?? looseBall)) return BLOCK.clearing;
  const at = squareOf(foe);
  return ours && (at.x - ours.x) * forward(side) > 0 && distance(at, ours) <= foe.ma ? BLOCK.inTheWay : 0;
}

function pushWorth(board: Survey, from: Square, foe: Player): number {
  const squares = pushSquares(squareOf(foe), directionOf(from, squareOf(foe)));
  const inside = squares.filter((square) => onPitch(board.pitch, square));
  if (inside.length < squares.length && inside.every((square) => playerAt(board.state, square)))
    return knockDownWorth(board, foe) + BLOCK.intoCrowd;
  if (foe === board.carrier) return can(board, foe, 'steersPush') ? BLOCK.push : BLOCK.pushingCarrier;
  return BLOCK.push + (nuisance(board, foe) === BLOCK.clearing ? BLOCK.clearing : 0);
}

/** What each face of the die would do, for an attacker who blocks from a square. */
export function outcomesOf(board: Survey, attacker: Player, from: Square, foe: Player): Record<BlockFace, Outcome> {
  const push = { worth: pushWorth(board, from, foe), turnover: false };
  const down = { worth: Math.max(push.worth, knockDownWorth(board, foe)), turnover: false };
  const slips = skillsOf(board, foe).survivesStumble.some((skill) => !cancelledBy(board, skill, [attacker]));
  const falls = !can(board, attacker, 'survivesBothDown');
  const fells = !can(board, foe, 'survivesBothDown');
  const cost = fallCost(board, attacker);
  return {
    'attacker-down': { worth: -cost, turnover: true },
    'both-down': { worth: (fells ? knockDownWorth(board, foe) : 0) - (falls ? cost : 0), turnover: falls },
    push,
    stumble: slips ? push : down,
    'defender-down': down,
  };
}

/** How many dice he would roll: negative where the opponent picks. */
export function diceFor(board: Survey, attacker: Player, from: Square, foe: Player, blitzing: boolean): number {
  const assists = (helpers: readonly Player[], helped: Player, against: Player, around: Survey['foesAround']): number =>
    helpers.filter(
      (helper) =>
        helper !== helped &&
        (around(squareOf(helper)).every((marker) => marker === against) || can(board, helper, 'assistsWhenMarked')),
    ).length;
  const charge = blitzing && !same(from, attacker.at) && can(board, attacker, 'addsStrength') ? 1 : 0;
  const attack = attacker.st + charge + assists(board.matesAround(squareOf(foe)), attacker, foe, board.foesAround);
  const defence = foe.st + assists(board.foesAround(from), foe, attacker, board.matesAround);
  if (attack === defence) return 1;
  const count = Math.max(attack, defence) > 2 * Math.min(attack, defence) ? 3 : 2;
  return attack > defence ? count : -count;
}

/** The mean worth of the die that is picked, and the chance that it is no turnover. */
export function expected(outcomes: Record<BlockFace, Outcome>, dice: number): { worth: number; chance: number } {
  const leastWantedFirst = FACES.map((face) => outcomes[face]).sort((a, b) => (a.worth - b.worth) * Math.sign(dice));
  let [worth, chance] = [0, 0];
  leastWantedFirst.forEach((outcome, rank) => {
    const picked = ((rank + 1) / 6) ** Math.abs(dice) - (rank / 6) ** Math.abs(dice);
    worth += picked * outcome.worth;
    if (!outcome.turnover) chance += picked;
  });
  return { worth, chance };
}

export function blocks(board: Survey, player: Player): Plan[] {
  const from = squareOf(player);
  return board.foes
    .filter((foe) => isStanding(foe) && adjacent(foe.at, from))
    .map((foe) => {
      const odds = expected(outcomesOf(board, player, from, foe), diceFor(board, player, from, foe, false));
      return { player, as: 'block', gain: odds.worth, chance: odds.chance, next: { type: 'block', target: foe.id } };
    });
}

export function blitzes(board: Survey, reach: Reach, targets: readonly Player[]): Plan[] {
  const { player } = reach;
  const worthOf = player === board.carrier ? () => 0 : stationsOf(board, player);
  const here = worthOf(squareOf(player));
  const plans: Plan[] = [];
  for (const foe of targets.filter(isStanding)) {
    for (const from of neighboursOn(board.pitch, squareOf(foe))) {
      const route = reach.to(from);
      if (!route || route.steps >= reach.limit || same(from, board.looseBall)) continue;
      const arrives = route.chance * (route.steps >= reach.free ? reach.rushChance : 1);
      const odds = expected(outcomesOf(board, player, from, foe), diceFor(board, player, from, foe, true));
      const placed = BLOCK.stationShare * (worthOf(from) - here) + BLOCK.perStep * route.steps;
      const risen = isStanding(player) ? 0 : STANDING_UP;
      const gain = arrives * (odds.worth + placed + risen) - (1 - arrives) * fallCost(board, player);
      const next = goThen(route, { type: 'block', target: foe.id });
      plans.push({ player, as: 'blitz', gain, chance: arrives * odds.chance, next, claims: 'blitz' });
    }
  }
  return plans;
}
