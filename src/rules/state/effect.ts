import { type Static, Type } from '@sinclair/typebox';
import { noted, Shape, Words } from '../../shapes/define.js';
import { PlayerId, RuleId, Side } from './words.js';

export const Condition = Words('Condition', 'Something that is true of a player or a team for a while.', [
  'never-penalised',
  'coach-ejected',
]);
export type Condition = Static<typeof Condition>;

export const Duration = Words('Duration', 'What ends an effect.', [
  'end-of-turn',
  'end-of-drive',
  'end-of-half',
  'end-of-match',
]);
export type Duration = Static<typeof Duration>;

export const Effect = Shape('Effect', 'A condition with its cause and its end.', {
  condition: Condition,
  side: Side,
  player: Type.Optional(noted(PlayerId, 'Left out where it holds for the whole team.')),
  until: Duration,
  rule: RuleId,
});
export type Effect = Static<typeof Effect>;

export function sameEffect(a: Effect, b: Effect): boolean {
  return a.condition === b.condition && a.side === b.side && a.player === b.player && a.rule === b.rule;
}
