/** Who acts next, and what he does. */

import { adjacent } from '../../rules/pitch/square.js';
import type { Question } from '../../rules/referee/game.js';
import type { Action } from '../../rules/state/actions.js';
import { isStanding, playerOf } from '../../rules/state/board.js';
import type { Player } from '../../rules/state/state.js';
import type { ActivationKind } from '../../rules/state/words.js';
import { blitzes, blocks } from './blocks.js';
import { deliveries } from './deliveries.js';
import { fetching, running, stationing } from './moves.js';
import type { Plan } from './plan.js';
import { type Reach, reachOf, STANDING_COST } from './reach.js';
import { best, type Survey } from './survey.js';
import { WORTHWHILE } from './weights.js';

const gainOf = ({ gain }: Plan): number => gain;

function moves(board: Survey, reach: Reach): Plan[] {
  if (reach.player === board.carrier) return running(board, reach);
  return [...stationing(board, reach), ...(board.looseBall ? fetching(board, reach, board.looseBall) : [])];
}

/** Whom he may blitz after standing up: see `blitzTargets`. */
function targetsOnRising(board: Survey, player: Player): Player[] {
  return board.foes.filter((foe) => foe === board.carrier || adjacent(foe.at, player.at));
}

function plansOf(board: Survey, player: Player, kinds: readonly ActivationKind[]): Plan[] {
  const reach = reachOf(board, player);
  const carries = player === board.carrier;
  const targets = isStanding(player) && !carries ? board.foes : targetsOnRising(board, player);
  return [
    ...moves(board, reach),
    ...blocks(board, player),
    ...(kinds.includes('blitz') ? blitzes(board, reach, targets) : []),
    ...(carries ? deliveries(board, reach) : []),
  ].filter(({ as, gain }) => kinds.includes(as) && gain > WORTHWHILE);
}

/** One plan for each player with something to do. The ball, then the Blitz, go to whoever adds most by them. */
function shareOut(choices: Plan[][]): Plan[] {
  const ordinary = (plans: Plan[]): Plan | undefined =>
    best(
      plans.filter(({ claims }) => !claims),
      gainOf,
    );
  const chosen = new Map(choices.flatMap((plans) => ordinary(plans) ?? []).map((plan) => [plan.player, plan]));
  const added = (plan: Plan): number => plan.gain - (chosen.get(plan.player)?.gain ?? 0);
  for (const claim of ['ball', 'blitz']) {
    const claimant = best(
      choices.flat().filter(({ claims }) => claims === claim),
      added,
    );
    if (claimant && added(claimant) > 0) chosen.set(claimant.player, claimant);
  }
  const receiver = [...chosen.values()].find((plan) => plan.receiver)?.receiver;
  return [...chosen.values()].filter(({ player }) => player !== receiver);
}

/** A turnover forfeits all that is still to do, so the best order is by gain for each unit of risk. */
function urgency(board: Survey, { player, gain, chance }: Plan): number {
  const tiny = 1e-6;
  // Of the safe moves the carrier's is first, so that his escorts know where to gather.
  if (player === board.carrier && chance === 1) return Infinity;
  return gain / Math.max(tiny, 1 - chance);
}

export function nextPlan(board: Survey, { offers }: Question): Plan | undefined {
  const choices = board.mates.flatMap((player) => {
    const kinds = offers.flatMap(({ action }) =>
      action.type === 'activate' && action.player === player.id ? action.as : [],
    );
    return kinds.length > 0 ? [plansOf(board, player, kinds)] : [];
  });
  return best(shareOut(choices), (plan) => urgency(board, plan));
}

/**
 * The state does not say whether a blitzer has made his block. The options do if an opponent stands next to him.
 * Otherwise he has not if he has yet to move, and may not have if he has spent only what standing up costs: then he
 * goes for nobody but the carrier, who is worth marking in any case.
 */
function blitzTargets(board: Survey, player: Player, movementUsed: number, mayBlock: boolean): readonly Player[] {
  if (mayBlock) return player === board.carrier ? targetsOnRising(board, player) : board.foes;
  if (board.foes.some((foe) => isStanding(foe) && adjacent(foe.at, player.at))) return [];
  if (movementUsed === 0) return board.foes;
  return movementUsed <= STANDING_COST ? targetsOnRising(board, player) : [];
}

/** The next thing that the acting player does. */
export function carryOn(board: Survey, question: Question): Action | undefined {
  const { activation } = board.state;
  if (!activation) return undefined;
  const { as, movementUsed } = activation;
  const player = playerOf(board.state, activation.player);
  if (as === 'block') return best(blocks(board, player), gainOf)?.next;

  const offered = (type: Action['type']): boolean => question.offers.some(({ action }) => action.type === type);
  const reach = reachOf(board, player, offered('move'));
  if (as === 'blitz') {
    const blitz = best(blitzes(board, reach, blitzTargets(board, player, movementUsed, offered('block'))), gainOf);
    if (blitz && blitz.gain > 0) return blitz.next;
  }
  const delivers = as === 'pass' || as === 'hand-off';
  const plans = [
    ...moves(board, reach).filter(({ claims }) => !claims || delivers || isBestFetcher(board, player)),
    ...(delivers && player === board.carrier ? deliveries(board, reach).filter((plan) => plan.as === as) : []),
  ];
  return best(plans, gainOf)?.next;
}

function isBestFetcher(board: Survey, player: Player): boolean {
  const { looseBall } = board;
  const able = board.mates.filter((mate) => mate === player || (!mate.acted && mate.status !== 'stunned'));
  const fetches = looseBall ? able.flatMap((mate) => fetching(board, reachOf(board, mate), looseBall)) : [];
  return best(fetches, gainOf)?.player === player;
}
