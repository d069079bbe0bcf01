/** Real dice: where the rules call for a roll, a coach is asked what he rolled. */

import { playerOf } from '../state/board.js';
import type { State } from '../state/state.js';
import { notAnAnswer, refusal } from './ask.js';
import type { DiceCall, Offer, Question } from './game.js';

const BLOCK_FACES = '1 is Attacker Down, 2 Both Down, 3 and 4 Push back, 5 Defender Stumbles and 6 Defender Down.';
const SERVER_ROLLS: Offer = { action: { type: 'roll' }, name: { id: 'server-roll', label: 'Let the server roll' } };

/**
 * `earlier` counts the rolls asked for in this step. The first sample moves on by a longer stride each time, or a
 * client that always takes it could tie a roll-off for ever.
 */
export function askForDice(state: State, call: DiceCall, earlier: number): Question {
  const { for: purpose, count, sides, roll } = call;
  const { rule = 'GEN-6', player, needed, modifiers = [], source, rerolled } = roll ?? {};
  const dice = `${count > 1 ? count : 'a '}D${sides}`;
  const why = `${purpose.replaceAll('-', ' ')}${player ? ` (${player})` : ''}`;
  const accepts = `${count === 1 ? 'One value' : `${count} values, each`} from 1 to ${sides}.`;
  const first = (earlier * (earlier + 1)) / 2;
  const samples = Array.from({ length: sides }, (_, sample): Offer => {
    const values = Array.from({ length: count }, (_, die) => ((first + sample + die) % sides) + 1);
    return { action: { type: 'roll', values }, name: { id: `roll:${values}`, label: `I rolled ${values.join(', ')}` } };
  });

  const question: Question = {
    side: roll?.side ?? (player ? playerOf(state, player).side : (state.active ?? 'home')),
    kind: 'roll',
    rule,
    prompt: `${rerolled ? 'Re-roll' : 'Roll'} ${dice} for ${why}${needed === undefined ? '' : `, needing ${needed}`}.`,
    about: player,
    accepts: purpose === 'block' ? `${accepts} ${BLOCK_FACES}` : accepts,
    dice: { for: purpose, count, sides, modifiers, ...(needed !== undefined && { needed }), ...(source && { source }) },
    offers: [...samples, SERVER_ROLLS],
    default: SERVER_ROLLS.action,
    refuse(action) {
      if (action.type !== 'roll') return notAnAnswer(question, action);
      const { values } = action;
      if (!values || (values.length === count && values.every((value) => value >= 1 && value <= sides))) return null;
      return refusal(rule, `The roll is ${dice} for ${why}. ${accepts}`);
    },
  };
  return question;
}
