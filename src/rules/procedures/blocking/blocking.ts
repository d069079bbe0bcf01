import { adjacent } from '../../pitch/square.js';
import { refusal, useSkill } from '../../referee/ask.js';
import { byFace } from '../../referee/dice.js';
import type { Game, Offer, Refusal, Rule } from '../../referee/game.js';
import { offerForEach, StandingOffer } from '../../referee/options.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { ActionOf } from '../../state/actions.js';
import { isRooted, isStanding, opponentsOf, playerOf, turnIsOver } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { expire } from '../effects.js';
import { knockDown } from '../harm/knock-down.js';
import { isCalledBack } from '../harm/sending-off.js';
import { squaresLeft } from '../movement/allowance.js';
import { payFor } from '../movement/step.js';
import { checkTouchdown } from '../touchdown.js';
import { type Activation, type Manoeuvre, refuseTarget, wrongAction } from '../turn/manoeuvre.js';
import { type Block, resolveBlock } from './block.js';

const blockOn = offerForEach((target: string) => new StandingOffer({ type: 'block', target }));

export const blocking: Manoeuvre<ActionOf<'block'>> = {
  type: 'block',
  actions: ['block', 'blitz'],
  candidates(game, { player, blocked }) {
    const offers: Offer<ActionOf<'block'>>[] = [];
    if (blocked) return offers;
    for (const opponent of opponentsOf(game.state, player))
      if (adjacent(opponent.at, player.at) && isStanding(opponent)) offers.push(blockOn(opponent.id));
    return offers;
  },
  refuse: (game, activation, { target, secondTarget }) =>
    secondTarget
      ? refusal('SK-MULTIPLE-BLOCK', `${activation.player.id} can block only one opponent at a time.`)
      : refuseBlock(game, activation, target),
  perform: (game, activation, { target }) => makeBlock(game, activation, [playerOf(game.state, target)]),
};

export function refuseBlock(game: Game, activation: Activation, target: string): Refusal | null {
  const { player } = activation;
  const fault = wrongAction(activation, blocking, 'ACT-2') ?? refuseTarget(game, player, target, 'opponent', 'BLOCK-1');
  if (fault) return fault;
  if (activation.blocked) return refusal('ACT-3', `${player.id} has made the one block of his Blitz.`);
  if (activation.as === 'blitz' && isRooted(player))
    return refusal('SK-TAKE-ROOT', `${player.id} has taken root, so he has no movement to pay for a Blitz's block.`);
  if (!canAfford(game, activation))
    return refusal('BLITZ-1', `${player.id} has no movement or rush left to pay for a block.`);
  return isStanding(playerOf(game.state, target))
    ? null
    : refusal('BLOCK-1', `${target} is down. Only a standing player can be blocked.`);
}

function canAfford(game: Game, { as, player }: Activation): boolean {
  return as !== 'blitz' || squaresLeft(game, player) > 0;
}

/** The block of a Block or Blitz action, and the second one that a skill may force. */
export function* makeBlock(game: Game, activation: Activation, defenders: Player[]): Rule {
  const attacker = activation.player;
  const [pressing] = defenders.length === 1 ? skillsOf(game, attacker).pressesOn : [];
  const block: Block = { activation, attacker, defenders, second: false, mustFollow: pressing !== undefined };
  activation.blocked = true;
  if (activation.as === 'block') activation.over = true;

  const pushed = yield* declareBlock(game, block);
  if (!pressing || !pushed || turnIsOver(game.state) || !canAfford(game, activation)) return;
  if (!defenders.every((defender) => isStanding(defender) && adjacent(defender.at, attacker.at))) return;
  useSkill(game, attacker, pressing);
  yield* declareBlock(game, { ...block, second: true });
}

/** BLITZ-1. Returns whether the dice came up as a push. */
function* declareBlock(game: Game, block: Block): Rule<boolean> {
  const { attacker, defenders, activation } = block;
  const cost = activation.as === 'blitz' ? 1 : 0;
  const armed = attacker.conditions.includes('armed');
  if (!armed && (yield* isCalledBack(game, attacker, byFace(defenders, 1), 'block'))) return false;
  let pushed = false;
  if (yield* payFor(game, attacker, cost)) {
    defenders.forEach(({ id }, index) => {
      game.emit({ type: 'block-declared', player: attacker.id, target: id, cost: index === 0 ? cost : 0 });
    });
    // DM-10
    if (armed) yield* knockDown(game, byFace(defenders, 1), { cause: 'block', by: attacker, skips: 'armour' });
    else pushed = yield* resolveBlock(game, block);
  } else yield* knockDown(game, attacker, { cause: 'rush' });
  expire(game, 'end-of-block');
  yield* checkTouchdown(game);
  return pushed;
}
