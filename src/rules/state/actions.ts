import { type Static, Type } from '@sinclair/typebox';
import { exactlyOne, noted, Shape, Tagged, Text, variantOf, Words } from '../../shapes/define.js';
import { Square } from '../pitch/square.js';
import {
  ActivationKind,
  BlockFace,
  MeasureId,
  PlayerId,
  PlayId,
  RerollSource,
  SkillId,
  Spell,
  StandingReply,
  Topic,
} from './words.js';

const action = variantOf('Action');

export const Placement = Shape('Placement', 'Where one player sets up.', { player: PlayerId, at: Square });
export type Placement = Static<typeof Placement>;

/** What a play or measure is used on. Each may be left out where the moment settles it. */
export const AIM = {
  player: Type.Optional(noted(PlayerId, "One's own player.")),
  target: Type.Optional(noted(PlayerId, 'The other player involved.')),
  characteristic: Type.Optional(Words('Characteristic', 'The characteristic to raise.', ['st', 'ag'])),
};
export const PLAY_AIM = { ...AIM, to: Type.Optional(Square), skill: Type.Optional(SkillId) };

export const MAX_PATH = 32;

export const ACTIONS = [
  action('ready', 'Start the match.', {
    nonce: Type.Optional(Text(128, 'Any text. It is mixed into every die, so the server cannot have picked them.')),
  }),
  action('pick-play', 'Pick Special Plays, in secret.', {
    plays: Type.Array(PlayId, {
      maxItems: 20,
      description: "In the log it is empty, to all but the picker's seat, until the match ends.",
    }),
  }),
  action('choose-toss', 'Having won the toss, kick or receive.', {
    choice: Words('TossChoice', 'What the winner of the toss does.', ['kick', 'receive'], 'final'),
  }),
  action('roll', 'Enter table dice.', {
    values: Type.Optional(
      Type.Array(Type.Integer(), { maxItems: 100, description: 'What each die shows. If left out, the server rolls.' }),
    ),
  }),
  action('setup', 'Place the team for a kick-off.', { placements: Type.Array(Placement, { maxItems: 32 }) }),
  action('kick', 'Aim the kick-off.', { to: Square }),
  action('quick-snap', 'Step one receiving player, on a Quick Snap.', { player: PlayerId, to: Square }),
  action('touchback', 'Give the ball to a player or, if none can hold it, put it on a square.', {
    player: Type.Optional(PlayerId),
    to: Type.Optional(Square),
  }),
  action('activate', "Declare a player's action.", { player: PlayerId, as: ActivationKind }),
  action('end-turn', 'End the turn.', {}),
  exactlyOne(
    action('move', 'Move the player. Give either `to` or `path`; the log always holds the path.', {
      to: Type.Optional(noted(Square, 'Go here by the safest path.')),
      path: Type.Optional(
        Type.Array(Square, { minItems: 1, maxItems: MAX_PATH, description: 'Each square to step on, in order.' }),
      ),
    }),
    'to',
    'path',
  ),
  action('leap', 'Leap to an empty square up to two away.', { to: Square }),
  action('block', 'Block an adjacent standing opponent.', {
    target: PlayerId,
    secondTarget: Type.Optional(noted(PlayerId, 'For a Multiple Block. He is pushed second.')),
  }),
  action('foul', 'Foul an adjacent opponent who is down.', { target: PlayerId }),
  action('pass', 'Throw the ball.', { to: Square }),
  action('hand-off', 'Hand the ball to an adjacent team-mate.', { target: PlayerId }),
  action('throw-team-mate', 'Throw an adjacent team-mate.', { player: PlayerId, to: Square }),
  action('gaze', 'Use Hypnotic Gaze on an adjacent opponent.', { target: PlayerId }),
  action('bite', 'Pick the Thrall whom a hungry vampire bites.', { target: PlayerId }),
  action('raise-dead', 'Raise a dead opponent as a Zombie.', { target: PlayerId }),
  action('cast', "Cast the wizard's spell.", {
    spell: Spell,
    target: Type.Optional(noted(PlayerId, 'For Zap!')),
    to: Type.Optional(
      noted(Square, "A Fireball's centre, or of a Lightning Bolt's two sideline squares the one with the lower x."),
    ),
  }),
  action('special-play', 'Declare a Special Play.', { play: PlayId, ...PLAY_AIM }),
  action('desperate-measure', 'Declare a Desperate Measure.', { measure: MeasureId, ...AIM }),
  action('end-activation', "End the player's action.", {}),
  action('choose-die', 'Pick one of the block dice.', { face: BlockFace }),
  action('push', 'Pick the square of a push. One square off the pitch is the crowd.', { to: Square }),
  action('follow-up', 'Step into the square that the pushed player left, or stay.', { follow: Type.Boolean() }),
  action('reroll', 'Roll again.', { source: RerollSource }),
  action('use-skill', 'Use a skill.', { skill: SkillId, player: PlayerId }),
  action('intercept', 'Name the one player who tries to intercept.', { player: PlayerId }),
  action('use-apothecary', 'Send on the apothecary.', {}),
  action('argue', 'Argue the call.', {}),
  action('decline', 'Turn down what is offered.', {
    until: Type.Optional(Words('Waiver', 'In a window: how long not to be asked again.', ['turn', 'drive', 'match'])),
  }),
  action(
    'standing-answer',
    'Answer a kind of question once and for all. It is accepted at any time, from either side, is never listed, and leaves the decision open.',
    { topic: Topic, reply: StandingReply },
  ),
  action('undo', "Take back your last action, where the view's `canUndo` is true. It is never listed.", {}),
  action('concede', 'Give up the match. It is accepted at any time, from either side, and is never listed.', {}),
] as const;

export const Action = Tagged('Action', 'What a coach submits.', ACTIONS);
export type Action = Static<typeof Action>;
export type ActionOf<T extends Action['type']> = Extract<Action, { type: T }>;

export const DECLINE = { type: 'decline' } as const;

/** Whether either coach may take it whatever the match is waiting for. */
export function isUntimed(action: Action | undefined): action is ActionOf<'concede' | 'standing-answer'> {
  const type = action?.type;
  return type === 'concede' || type === 'standing-answer';
}
