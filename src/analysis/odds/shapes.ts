import { type Static, Type } from '@sinclair/typebox';
import { BLOCK_RESULTS } from '../../rules/odds/block-results.js';
import { lowest, type Ratio } from '../../rules/odds/ratio.js';
import { Square } from '../../rules/pitch/square.js';
import { Action } from '../../rules/state/actions.js';
import { Modifier, Strength } from '../../rules/state/events.js';
import { ActivationKind, Band, PlayerId, Side } from '../../rules/state/words.js';
import { Nullable, noted, Shape, Words } from '../../shapes/define.js';

// The terms are whole numbers, but may be too large for GraphQL's Int.
export const Chance = Shape('Chance', 'An exact probability, in lowest terms.', {
  numerator: Type.Number(),
  denominator: Type.Number(),
  decimal: Type.Number({ description: 'Rounded to four places.' }),
  fraction: Type.Optional(
    Type.String({
      description: 'Only where the terms pass 2^53, so that the numbers round them: "numerator/denominator".',
    }),
  ),
});
export type Chance = Static<typeof Chance>;

export function chanceOf(ratio: Ratio): Chance {
  const [above, below] = lowest(ratio);
  const decimal = Number((above * 20_000n + below) / (2n * below)) / 10_000;
  const chance = { numerator: Number(above), denominator: Number(below), decimal };
  return Number.isSafeInteger(chance.denominator) ? chance : { ...chance, fraction: `${above}/${below}` };
}

export const RollAhead = Shape('RollAhead', 'A roll that would have to be made.', {
  for: Type.String({ description: 'Its purpose, as in a `rolled` event.' }),
  needed: Type.Optional(Type.Integer({ description: 'The lowest total that succeeds. An opposed roll has none.' })),
  at: Type.Optional(noted(Square, 'On a move: the square that he is entering.')),
  player: Type.Optional(noted(PlayerId, 'Who rolls. Left out on a path.')),
  modifiers: Type.Optional(Type.Array(Modifier, { description: 'Counted in `needed` already. Left out on a path.' })),
});
export type RollAhead = Static<typeof RollAhead>;

const rolls = Type.Array(RollAhead, { description: 'In order, if each succeeds.' });
const estimated = (what: string) => Type.Optional(Type.Boolean({ description: `Set only where ${what}.` }));

export const PathOdds = Shape('PathOdds', 'The path that `move {to}` would take.', {
  to: Square,
  path: Type.Array(Square, { description: 'Each square that he steps on, ending with `to`.' }),
  rolls,
  chance: noted(Chance, 'That he arrives on his feet, with the ball if it lay on the way.'),
  estimated: estimated('counting what Shadowing, Diving Tackle or a kicked ball does to later steps was too much work'),
});
export type PathOdds = Static<typeof PathOdds>;

export const LeapOdds = Shape('LeapOdds', 'A leap.', { to: Square, rolls, chance: Chance });
export type LeapOdds = Static<typeof LeapOdds>;

const BlockOutcome = Shape('BlockOutcome', 'One way that a block can end.', {
  result: Words('BlockResult', 'What becomes of the two players, their skills counted.', BLOCK_RESULTS),
  chance: noted(Chance, 'If a re-roll is spent on anything short of `defender-down`.'),
  withoutReroll: noted(Chance, 'If no team, Leader or Pro re-roll is spent.'),
});

export const BlockOdds = Shape('BlockOdds', 'A block. With Frenzy, the second block is counted too.', {
  player: PlayerId,
  target: PlayerId,
  secondTarget: Type.Optional(PlayerId),
  dice: Type.Integer({ description: 'How many, if any Dauntless roll succeeds. 0 where the block needs none.' }),
  chooser: noted(Side, 'Who picks the die.'),
  attack: Nullable(Strength),
  defence: Nullable(Strength),
  rolls: Type.Array(RollAhead, { description: 'Those before the block dice.' }),
  chance: noted(Chance, 'That the target goes down and the blocker does not.'),
  outcomes: Type.Array(BlockOutcome, { description: "All five, the blocker's best first. They add up to 1." }),
  estimated: estimated('counting a second block was too much work, so that only the first is counted'),
});
export type BlockOdds = Static<typeof BlockOdds>;

const Interceptor = Shape('Interceptor', 'An opponent who could try to intercept.', {
  player: PlayerId,
  needed: Type.Integer(),
  chance: noted(Chance, 'That he takes the ball, if he is the one who tries.'),
});

export const PassOdds = Shape('PassOdds', 'A pass.', {
  to: Square,
  receiver: noted(Nullable(PlayerId), 'The team-mate in that square.'),
  band: noted(Nullable(Band), 'The band that it counts as. Null for a Hail Mary.'),
  measured: noted(Nullable(Band), 'The band that the ruler shows.'),
  interceptors: Type.Array(Interceptor, { description: 'The likeliest first. He is taken to try.' }),
  rolls: Type.Array(RollAhead, { description: 'The throw and the catch.' }),
  chance: noted(Chance, 'That it is not intercepted, is accurate, and is caught by the receiver if there is one.'),
});
export type PassOdds = Static<typeof PassOdds>;

export const HandOffOdds = Shape('HandOffOdds', 'A hand-off.', { target: PlayerId, rolls, chance: Chance });
export type HandOffOdds = Static<typeof HandOffOdds>;

const ActivationOdds = Shape('ActivationOdds', 'An action that has yet to be declared.', {
  as: ActivationKind,
  rolls,
  chance: noted(Chance, 'That he gets to act. The other odds hold once he has, with no re-roll spent on it.'),
});

export const DecisionOdds = Shape('DecisionOdds', 'The odds of what a decision offers.', {
  player: noted(Nullable(PlayerId), 'The player whom they are for, if there is just one.'),
  activation: noted(Nullable(ActivationOdds), 'Set where `player` was asked about at a `turn` decision.'),
  paths: Type.Array(PathOdds, { description: 'One for each square that he can reach.' }),
  leaps: Type.Array(LeapOdds),
  blocks: Type.Array(BlockOdds),
  passes: Type.Array(PassOdds, { description: 'One for each square that he can throw to.' }),
  handOffs: Type.Array(HandOffOdds),
});
export type DecisionOdds = Static<typeof DecisionOdds>;

const PlanStep = Shape('PlanStep', 'One action of a plan.', {
  action: noted(Action, 'As it was played: a `move {to}` has become its path.'),
  rolls,
  chance: noted(Chance, 'That it works, once those before it have.'),
  cumulative: noted(Chance, 'That the plan works up to here.'),
  block: Type.Optional(noted(BlockOdds, 'Its figures are for a plan that has spent no re-roll so far.')),
  pass: Type.Optional(noted(PassOdds, 'Its figures are for a plan that has spent no re-roll so far.')),
});
export type PlanStep = Static<typeof PlanStep>;

export const PlanOdds = Shape('PlanOdds', 'The odds of a plan.', {
  success: noted(Chance, 'That every action works.'),
  steps: Type.Array(PlanStep, { description: 'One for each action.' }),
});
export type PlanOdds = Static<typeof PlanOdds>;
