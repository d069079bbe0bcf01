/** How each coach's dice fell, against fair ones. */

import { type Static, Type } from '@sinclair/typebox';
import { net, sum } from '../../rules/referee/dice.js';
import type { Ruleset } from '../../rules/rulesets/ruleset.js';
import type { Event, EventOf } from '../../rules/state/events.js';
import type { Side } from '../../rules/state/words.js';
import { Nullable, noted, Shape, Words } from '../../shapes/define.js';
import { facesInWords, successesInWords, UNUSUAL, verdictOn } from './luck-words.js';
import { chanceOfSpread, chancesOfGaps, chanceToReach, ENOUGH_DICE } from './statistics.js';

const ENOUGH_ROLLS = 10;

const JUDGEMENT = {
  chance: Type.Number({ description: 'How often fair dice stray at least this far, from 0 to 1.' }),
  verdict: Words(
    'LuckVerdict',
    'Unusual is a chance of 1 in 20 or less, and very unusual 1 in 1000. Too few is under 30 dice or 10 rolls, with nothing unusual.',
    ['too-few', 'ordinary', 'unusual', 'very-unusual'],
  ),
  text: Type.String({ description: 'The same in plain words.' }),
};

const TALLY = {
  rolls: Type.Integer(),
  succeeded: Type.Integer(),
  expected: Type.Number({ description: "The sum of each roll's chance of success." }),
};

const Faces = Shape('FaceLuck', "A coach's six-sided dice, block dice included, against a fair die.", {
  dice: Type.Integer(),
  entered: Type.Integer({ description: 'How many of them were rolled at a table and typed in.' }),
  counts: Type.Array(Type.Integer(), { description: 'How often each face came up, from 1 to 6.' }),
  average: noted(Nullable(Type.Number()), 'A fair die averages 3.5. Null with no dice.'),
  ...JUDGEMENT,
});
export type Faces = Static<typeof Faces>;

const Successes = Shape('SuccessLuck', "A coach's rolls that had a number to reach, against their odds.", {
  ...TALLY,
  ordinary: Shape('OrdinarySuccesses', 'The numbers of successes that would not be unusual.', {
    from: Type.Integer(),
    to: Type.Integer(),
  }),
  ...JUDGEMENT,
  kinds: Type.Array(Shape('KindOfRollLuck', 'One kind of roll, such as dodge.', { for: Type.String(), ...TALLY })),
});
export type Successes = Static<typeof Successes>;

export const CoachLuck = Shape('CoachLuck', "How one coach's dice fell.", { faces: Faces, successes: Successes });
export type CoachLuck = Static<typeof CoachLuck>;

type Roll = EventOf<'rolled'>;

interface Trial {
  readonly for: string;
  readonly chance: number;
  readonly succeeded: boolean;
}

const rounded = (value: number): number => Math.round(value * 100) / 100;
const precise = (chance: number): number => Number(chance.toPrecision(4));

function facesOf(rolls: readonly Roll[]): Faces {
  const sixSided = rolls.filter(({ sides }) => sides === 6);
  const values = sixSided.flatMap((roll) => roll.values);
  const counts = [1, 2, 3, 4, 5, 6].map((face) => values.filter((value) => value === face).length);
  const chance = precise(chanceOfSpread(counts));
  const facts = {
    dice: values.length,
    entered: sum(sixSided.map((roll) => (roll.entered ? roll.values.length : 0))),
    counts,
    average: values.length > 0 ? rounded(sum(values) / values.length) : null,
    chance,
    verdict: verdictOn(chance, values.length < ENOUGH_DICE),
  };
  return { ...facts, text: facesInWords(facts) };
}

/**
 * A roll is judged by the number that it needed before the dice were seen. A bonus that may go on either the armour or
 * the injury roll is added only when the armour would hold without it, so counting it would flatter the roller.
 */
function trialsOf(rolls: readonly Roll[], { skills }: Ruleset): Trial[] {
  const afterwards = skills.all.filter(({ hits }) => hits?.either).map(({ rule }) => rule);
  return rolls.flatMap(({ for: purpose, needed, modifiers, values, sides }) => {
    if (needed === undefined) return [];
    const target = needed + net(modifiers.filter(({ rule }) => afterwards.includes(rule)));
    return [{ for: purpose, chance: chanceToReach(target, values.length, sides), succeeded: sum(values) >= target }];
  });
}

function tallyOf(trials: readonly Trial[]): Pick<Successes, keyof typeof TALLY> {
  return {
    rolls: trials.length,
    succeeded: trials.filter(({ succeeded }) => succeeded).length,
    expected: rounded(sum(trials.map(({ chance }) => chance))),
  };
}

function successesOf(trials: readonly Trial[]): Successes {
  const tally = tallyOf(trials);
  const chances = chancesOfGaps(trials.map(({ chance }) => chance)).map(precise);
  const chance = chances[tally.succeeded] ?? 0;
  const isOrdinary = (each: number): boolean => each > UNUSUAL;
  const kinds = [...new Set(trials.map((trial) => trial.for))].sort();
  const facts = {
    ...tally,
    ordinary: { from: chances.findIndex(isOrdinary), to: chances.findLastIndex(isOrdinary) },
    chance,
    verdict: verdictOn(chance, tally.rolls < ENOUGH_ROLLS),
    kinds: kinds.map((kind) => ({ for: kind, ...tallyOf(trials.filter((trial) => trial.for === kind)) })),
  };
  return { ...facts, text: successesInWords(facts) };
}

/** Every die counts once: also one that was re-rolled or taken back, and not again where a step is replayed. */
export function luckOf(side: Side, events: readonly Event[], rules: Ruleset): CoachLuck {
  const rolls = events.filter((event) => event.type === 'rolled').filter((it) => it.side === side && !it.reused);
  return { faces: facesOf(rolls), successes: successesOf(trialsOf(rolls, rules)) };
}
