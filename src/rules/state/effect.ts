import { type Static, Type } from '@sinclair/typebox';
import { noted, Shape, Words } from '../../shapes/define.js';
import { Profile } from './lineup.js';
import { PlayerId, RuleId, Side } from './words.js';

export const Condition = Words('Condition', 'Something that is true of a player or a team for a while.', [
  'no-tackle-zone',
  'rooted',
  'toad',
  'hungry',
  'past-healing',
  'rotting',
  'watched-by-referee',
  'leader-spent',
  'dead-raised',
  'windows-waived',
  'never-penalised',
  'coach-ejected',
]);
export type Condition = Static<typeof Condition>;

export const Duration = Words(
  'Duration',
  'What ends an effect. The end of a drive also ends one that lasts until he goes down.',
  ['end-of-action', 'end-of-turn', 'going-down', 'end-of-drive', 'end-of-half', 'half-time', 'end-of-match'],
);
export type Duration = Static<typeof Duration>;

const ProfileChange = Type.Partial(Profile, {
  title: 'ProfileChange',
  description: 'What takes the place of his own.',
});

export const Effect = Shape('Effect', 'A condition with its cause and its end.', {
  condition: Condition,
  side: Side,
  player: Type.Optional(noted(PlayerId, 'Left out where it holds for the whole team.')),
  until: Duration,
  rule: RuleId,
  profile: Type.Optional(ProfileChange),
});
export type Effect = Static<typeof Effect>;

export function sameEffect(a: Effect, b: Effect): boolean {
  return a.condition === b.condition && a.side === b.side && a.player === b.player && a.rule === b.rule;
}
