import { distance, type Square, show, squaresAround } from '../pitch/square.js';
import { squaresLeft } from '../procedures/movement/allowance.js';
import { moving, refuseMoving } from '../procedures/movement/moving.js';
import { isOpenTo, refuseSquare } from '../procedures/movement/paths.js';
import { enter, isHeld, payFor } from '../procedures/movement/step.js';
import { agilityTarget } from '../procedures/rolls/agility.js';
import { passes } from '../procedures/rolls/test.js';
import type { Manoeuvre } from '../procedures/turn/manoeuvre.js';
import { refusal, useSkill } from '../referee/ask.js';
import type { ActionOf } from '../state/actions.js';
import { markers, squareOf } from '../state/board.js';
import { rollFor, type Skill, skill } from './skill.js';

const REACH = 2;
const COST = 2;

const leaping: Manoeuvre<ActionOf<'leap'>> = {
  type: 'leap',
  actions: moving.actions,
  candidates(game, { player }) {
    const around = (): Square[] => squaresAround(squareOf(player), REACH);
    const isOpen = (to: Square): boolean => isOpenTo(game, player, to);
    const to = around().find(isOpen);
    return to ? [{ action: { type: 'leap', to }, squares: () => around().filter(isOpen) }] : [];
  },
  refuse(game, activation, { to }) {
    const { player } = activation;
    const fault = refuseMoving(game, activation, leaping) ?? refuseSquare(game, player, to);
    if (fault) return fault;
    if (player.skillsUsed.includes(leap.id))
      return refusal(leap.rule, `${player.id} has leapt once in this turn already.`);
    if (squaresLeft(game, player) < COST)
      return refusal(leap.rule, `A leap takes ${COST} squares of movement, and ${player.id} has only one left.`);
    const length = distance(squareOf(player), to);
    return length >= 1 && length <= REACH
      ? null
      : refusal(leap.rule, `A leap goes 1 or ${REACH} squares, and ${show(to)} is ${length} away.`);
  },
  *perform(game, activation, { to }) {
    const { player } = activation;
    const from = squareOf(player);
    const leaving = markers(game.state, player, from);
    if (yield* isHeld(game, activation, leaving)) return;

    useSkill(game, player, leap);
    const test = { player, target: agilityTarget(player.ag), modifiers: [], ...rollFor(leap) };
    const fall = !(yield* payFor(game, player, COST)) ? 'rush' : (yield* passes(game, test)) ? null : 'leap';
    game.emit({ type: 'moved', player: player.id, from, to, motion: 'leap', cost: COST });
    yield* enter(game, activation, { from, leaving, fall });
  },
};

export const leap: Skill = skill({
  id: 'leap',
  category: 'agility',
  summary:
    'Once a turn he may spend 2 squares of movement to jump to an empty square up to 2 away. It takes an unmodified agility roll, and no dodge.',
  oncePerTurn: true,
  manoeuvre: leaping,
});
