/** The words in which a Special Play is written as JSON. A play is data, and never runs its author's code. */
import { type Static, Type } from '@sinclair/typebox';
import { exactlyOne, Id, noted, Shape, Text, Words } from '../../shapes/define.js';

export const PlayTiming = Words('PlayTiming', 'When a play is declared.', [
  'start-of-turn',
  'before-action',
  'before-block',
  'own-turn',
  'end-of-turn',
]);

const PlayDuration = Words('PlayDuration', 'How long an effect lasts. All but the last two also end with the drive.', [
  'end-of-block',
  'end-of-action',
  'end-of-turn',
  'end-of-opponents-next-turn',
  'end-of-drive',
  'end-of-half',
  'end-of-match',
]);

const traits = {
  position: Type.Optional(Id('He plays this position.')),
  standing: Type.Optional(Type.Boolean({ description: 'He is standing, or (false) he is down.' })),
  hasBall: Type.Optional(Type.Boolean({ description: 'He has the ball, or (false) he has not.' })),
  nextTo: Type.Optional(Id("He is next to a standing team-mate of this position, other than the play's `player`.")),
};

export const PlayerFilter = Shape('PlayerFilter', 'What must be true of a player when the play is declared.', traits);
export type PlayerFilter = Static<typeof PlayerFilter>;

const PlayTarget = Shape('PlayTarget', 'A second player on the pitch, whom the coach names as `target`.', {
  is: Words('Allegiance', 'Whose player he is.', ['opponent', 'team-mate'], 'final'),
  near: Type.Optional(
    Words('Nearness', "Where he must be, seen from the play's `player`.", ['adjacent', 'in-tackle-zone']),
  ),
  ...traits,
});

export const PlayEffect = exactlyOne(
  Shape('PlayEffect', 'One thing that a play does: exactly one of boost, grant, impose, allow and knockDown.', {
    boost: Type.Optional(
      Words('Boost', 'A characteristic to change. With st-or-ag the coach picks.', [
        'ma',
        'st',
        'ag',
        'av',
        'st-or-ag',
      ]),
    ),
    by: Type.Optional(Type.Integer({ minimum: -3, maximum: 3, description: 'The size of a boost.' })),
    grant: Type.Optional(
      Id('A skill to have, or any-normal-skill for one that the coach picks and he could learn on a normal roll.'),
    ),
    impose: Type.Optional(
      Words('Imposition', 'A condition to be under.', [
        'no-tackle-zone',
        'no-dodges',
        'double-strength',
        'full-assists',
      ]),
    ),
    allow: Type.Optional(
      Words('Allowance', "An action beyond the turn's limit.", ['blitz', 'pass', 'hand-off', 'foul', 'second-action']),
    ),
    knockDown: Type.Optional(
      Words('KnockDownRoll', 'Knocks him down, with this unmodified roll to follow.', ['armour', 'injury', 'no-roll']),
    ),
    who: Words('PlaySubject', "Whom it is for. `team` is the side's players on the pitch, without its Big Guys.", [
      'player',
      'target',
      'team',
      'opponents',
    ]),
    only: Type.Optional(noted(PlayerFilter, 'Narrows `team` or `opponents`.')),
    until: Type.Optional(noted(PlayDuration, 'For every effect but a knock-down.')),
  }),
  'boost',
  'grant',
  'impose',
  'allow',
  'knockDown',
);
export type PlayEffect = Static<typeof PlayEffect>;

export const PlayDefinition = Shape('PlayDefinition', 'A Special Play, written in the public vocabulary.', {
  id: Id('Its id in actions and options.'),
  name: Type.Optional(Text(80, 'Its id in words, if left out.')),
  race: Type.Optional(
    Id('The race for which it works on 4+; all others need a 6. Without it, it works on 4+ for all.'),
  ),
  when: PlayTiming,
  action: Type.Optional(
    Words('PlayAction', 'For before-action: the action that must be open to him.', [
      'move',
      'block',
      'blitz',
      'pass',
      'hand-off',
      'foul',
    ]),
  ),
  player: Type.Optional(noted(PlayerFilter, 'Who may perform it. It is never a Big Guy.')),
  target: Type.Optional(PlayTarget),
  effects: Type.Array(PlayEffect, { minItems: 1, maxItems: 6 }),
});
export type PlayDefinition = Static<typeof PlayDefinition>;

export const ANY_NORMAL_SKILL = 'any-normal-skill';
