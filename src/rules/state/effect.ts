import { type Static, Type } from '@sinclair/typebox';
import { noted, Shape, Words } from '../../shapes/define.js';
import { Profile } from './lineup.js';
import { PlayerId, RuleId, Side, SkillId } from './words.js';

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
  'boosted',
  'trained',
  'no-dodges',
  'double-strength',
  'full-assists',
  'may-blitz',
  'may-pass',
  'may-hand-off',
  'may-foul',
  'two-actions',
  'may-act-again',
  'acts-next',
  'blocks-next',
  'passes-next',
  'dives-in',
  'armed',
  'cannot-miss',
  'misses-turn',
  'score-on-hold',
  'hungover',
  'drugged',
  'banned',
  'play-attempted',
  'never-penalised',
  'coach-ejected',
]);
export type Condition = Static<typeof Condition>;

export const Duration = Words(
  'Duration',
  'What ends an effect. One that is not for the half or the match also ends with the drive.',
  [
    'end-of-block',
    'end-of-action',
    'end-of-turn',
    'end-of-own-next-turn',
    'end-of-opponents-next-turn',
    'going-down',
    'end-of-drive',
    'end-of-half',
    'half-time',
    'end-of-match',
  ],
);
export type Duration = Static<typeof Duration>;

const ProfileChange = Type.Partial(Profile, {
  title: 'ProfileChange',
  description: 'What takes the place of his own.',
});

export const Effect = Shape('Effect', 'A condition with its cause and its end.', {
  id: Type.Integer({ description: 'It tells the effect from the others that are in force.' }),
  condition: Condition,
  side: Side,
  player: Type.Optional(noted(PlayerId, 'Left out where it holds for the whole team.')),
  until: Duration,
  rule: RuleId,
  profile: Type.Optional(ProfileChange),
  boost: Type.Optional(
    Type.Partial(Type.Omit(Profile, ['skills']), {
      title: 'CharacteristicBoost',
      description: 'What is added to his own.',
    }),
  ),
  grant: Type.Optional(noted(SkillId, 'A skill that he has meanwhile.')),
  target: Type.Optional(noted(PlayerId, 'Whom he is committed to block or pass to.')),
});
export type Effect = Static<typeof Effect>;

export type NewEffect = Omit<Effect, 'id'>;

/** A profile with effects applied, oldest first. No characteristic is lowered past what the rules can play. */
export function profileUnder(base: Profile, effects: readonly Effect[]): Profile {
  const now = { ...base };
  for (const { profile, boost = {}, grant } of effects) {
    Object.assign(now, profile);
    for (const what of ['ma', 'st', 'ag', 'av'] as const) now[what] += boost[what] ?? 0;
    if (grant && !now.skills.includes(grant)) now.skills = [...now.skills, grant];
  }
  return { ...now, ma: Math.max(0, now.ma), st: Math.max(1, now.st), ag: Math.max(1, now.ag), av: Math.max(1, now.av) };
}
