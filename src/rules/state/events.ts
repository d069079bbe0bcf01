import { type Static, Type } from '@sinclair/typebox';
import { noted, Shape, variantOf, Words } from '../../shapes/define.js';
import { Square } from '../pitch/square.js';
import { Action, AIM, PLAY_AIM, Placement } from './actions.js';
import { Effect } from './effect.js';
import { Lineup, PlayerProfile } from './lineup.js';
import { MatchOptions } from './options.js';
import { Result, State } from './state.js';
import {
  ActivationKind,
  Band,
  BlockFace,
  ClockPeriod,
  DecisionKind,
  Injury,
  KickOffResult,
  MeasureId,
  Phase,
  PlayerId,
  PlayId,
  RuleId,
  Side,
  SkillId,
  Spell,
  StandingReply,
  Status,
  Step,
  Topic,
  Weather,
} from './words.js';

const event = variantOf('Event');

export const Modifier = Shape('Modifier', 'Something added to a roll or a strength, and why.', {
  rule: RuleId,
  value: Type.Integer(),
  because: Type.String(),
});
export type Modifier = Static<typeof Modifier>;

export const RollSource = Shape('RollSource', 'What a roll was made for.', {
  kind: Words('RollSourceKind', 'The kind of thing that asked for a roll.', [
    'skill',
    'spell',
    'special-play',
    'desperate-measure',
  ]),
  id: Type.String(),
});
export type RollSource = Static<typeof RollSource>;

export const Strength = Shape('Strength', "One side's strength in a block.", {
  st: Type.Integer({ description: 'The ST that it starts from.' }),
  modifiers: Type.Array(Modifier),
  total: Type.Integer(),
});
export type Strength = Static<typeof Strength>;

const Motion = Words('Motion', 'How a player changed square.', [
  'step',
  'push',
  'follow-up',
  'quick-snap',
  'leap',
  'shadow',
  'dive',
]);
export type Motion = Static<typeof Motion>;

const Flight = Words('Flight', 'How the ball changed square.', [
  'kick',
  'touchback',
  'pass',
  'hand-off',
  'scatter',
  'bounce',
  'throw-in',
]);
export type Flight = Static<typeof Flight>;

const Purpose = Type.String({ description: 'What the roll is for, such as dodge or armour.' });
const Needed = Type.Integer({ description: 'The lowest total on the dice that succeeds.' });
const Cause = Type.String({ description: 'What did it, such as block, foul, crowd, dodge or rush.' });
const Cost = Type.Integer({ description: 'The MA that it took.' });

const MATCH_EVENTS = [
  event('match-created', 'The teams and options.', {
    ruleset: Type.String(),
    options: MatchOptions,
    home: Lineup,
    away: Lineup,
  }),
  event('step-began', 'A step of play began.', { step: Step, phase: Phase }),
  event('asked', 'A decision opened.', { side: Side, kind: DecisionKind }),
  event('rolled', 'Dice were rolled.', {
    for: Purpose,
    values: Type.Array(Type.Integer()),
    sides: Type.Integer({ description: 'The number of faces on each die.' }),
    rule: RuleId,
    modifiers: Type.Array(Modifier),
    side: Type.Optional(noted(Side, 'Whose coach rolled.')),
    player: Type.Optional(noted(PlayerId, 'Whom the roll is about.')),
    needed: Type.Optional(Needed),
    success: Type.Optional(Type.Boolean()),
    source: Type.Optional(RollSource),
    rerolled: Type.Optional(Type.Boolean({ description: 'True where this roll replaces the one before.' })),
    entered: Type.Optional(
      Type.Boolean({ description: 'For table dice: true where a coach entered them, false where the server rolled.' }),
    ),
    reused: Type.Optional(
      Type.Boolean({ description: 'True where a step is played again with dice that were rolled before.' }),
    ),
  }),
  event('roll-adjusted', 'A skill that was declared after the die was seen changed the last roll.', {
    for: Purpose,
    player: PlayerId,
    rule: RuleId,
    modifiers: Type.Array(Modifier),
    needed: Needed,
    success: Type.Boolean(),
  }),
  event('gate-counted', 'The fans were counted.', { fans: Type.Integer() }),
  event('weather-set', 'The weather was rolled.', { weather: Weather }),
  event('toss-won', 'A side won the toss.', { side: Side }),
  event('half-started', 'The second half or overtime began, with both markers at 0.', { half: Type.Integer() }),
  event('drive-started', 'A drive began.', { kicking: Side }),
  event('drive-ended', 'A drive ended, and everyone on the pitch went to the reserves.', {}),
  event('turn-started', 'A turn began.', {
    side: Side,
    turn: Type.Integer(),
    bonus: Type.Boolean({ description: "True for the kick-off table's Blitz!" }),
  }),
  event('turn-ended', 'A turn ended.', { side: Side }),
  event('turn-missed', "A side's marker moved, and nothing else happened in its turn.", {
    side: Side,
    turn: Type.Integer(),
    rule: RuleId,
  }),
  event('turnover', 'The active side suffered a turnover.', { side: Side, rule: RuleId }),
  event('time-expired', "A side's time ran out, and the default was played for it.", { side: Side, per: ClockPeriod }),
  event('marker-moved', 'A turn marker moved without a turn.', { side: Side, turn: Type.Integer(), rule: RuleId }),
  event('touchdown', 'A side scored.', { side: Side, player: Type.Optional(PlayerId), rule: RuleId }),
  event('conceded', 'A coach conceded. Under END-7 he could not field three players.', { side: Side, rule: RuleId }),
  event('match-ended', 'The final whistle.', { result: Result }),
] as const;

const TEAM_EVENTS = [
  event('set-up', 'A side set up.', { side: Side, placements: Type.Array(Placement) }),
  event('kicked', 'The kick was aimed.', { side: Side, to: Square }),
  event('kick-off-rolled', 'The result on the kick-off table.', { kickOff: KickOffResult, rule: RuleId }),
  event('kick-scattered', 'Where the kick will come down.', { to: Square }),
  event('touchback', 'The kick went out of play, and the receivers get the ball.', { side: Side }),
  event('rerolls-set', "A side's stock of team re-rolls was changed.", {
    side: Side,
    rerolls: Type.Integer(),
    rule: RuleId,
  }),
  event('team-reroll-used', "The turn's one team re-roll was used.", {
    side: Side,
    rerolls: Type.Integer({ description: 'The stock that is left.' }),
  }),
  event('apothecary-used', 'The apothecary went on.', { side: Side, player: PlayerId }),
  event('spell-cast', 'A wizard cast his spell.', {
    side: Side,
    spell: Spell,
    target: Type.Optional(PlayerId),
    to: Type.Optional(Square),
  }),
  event('dead-raised', "A dead player joined the other side's reserves.", {
    side: Side,
    target: PlayerId,
    recruit: PlayerProfile,
  }),
  event('standing-answer-set', 'A coach set or withdrew a standing answer.', {
    side: Side,
    topic: Topic,
    reply: StandingReply,
  }),
  event('standing-answer-used', 'A standing answer took the place of a question.', {
    side: Side,
    topic: Topic,
    reply: StandingReply,
  }),
  event('effect-started', 'An effect began.', { effect: Effect }),
  event('effect-shortened', 'The turn began with whose end an effect ends.', { effect: Effect }),
  event('effect-ended', 'An effect ended.', { effect: Effect }),
] as const;

const PLAYER_EVENTS = [
  event('activated', 'An action was declared.', { player: PlayerId, as: ActivationKind }),
  event('activation-changed', 'The declared action was lost, and another took its place.', {
    player: PlayerId,
    as: ActivationKind,
  }),
  event('activation-ended', 'An action ended.', { player: PlayerId }),
  event('skill-used', 'A skill was used.', {
    player: PlayerId,
    skill: SkillId,
    rule: RuleId,
    spent: Type.Optional(Type.Boolean({ description: "True where it was the skill's one use of the turn." })),
  }),
  event('stood-up', 'A prone player stood up.', { player: PlayerId, cost: Cost }),
  event('turned-face-up', 'A stunned player spent his action turning over.', { player: PlayerId }),
  event('moved', 'A player changed square.', {
    player: PlayerId,
    from: Square,
    to: Square,
    motion: Motion,
    cost: Cost,
  }),
  event('block-declared', 'A block was declared.', { player: PlayerId, target: PlayerId, cost: Cost }),
  event('strengths-compared', 'How many block dice there are, and who picks.', {
    attack: Strength,
    defence: Strength,
    dice: Type.Integer(),
    chooser: Side,
  }),
  event('block-die-chosen', 'The block die that counts.', { side: Side, face: BlockFace }),
  event('pushed-into-crowd', 'A player left the pitch for the crowd.', { player: PlayerId, from: Square }),
  event('knocked-down', 'A player was knocked down or fell.', { player: PlayerId, cause: Cause }),
  event('placed-prone', 'A player went to ground with no armour roll.', { player: PlayerId }),
  event('team-mate-aimed', 'A player took aim with a team-mate.', {
    player: PlayerId,
    target: PlayerId,
    to: Square,
    measured: Band,
    counted: Band,
  }),
  event('launched', 'A thrown player left the ground.', { player: PlayerId }),
  event('landed', 'A thrown player came down.', { player: PlayerId, to: Square }),
  event('injured', 'A player was injured.', {
    player: PlayerId,
    injury: Injury,
    status: noted(Status, 'What it leaves him as. Stunned in the crowd is reserve.'),
    cause: Cause,
    by: Type.Optional(noted(PlayerId, 'Who did it.')),
  }),
  event('healed', "A player's injury was cancelled.", {
    player: PlayerId,
    status: Status,
    at: Type.Optional(Square),
    rule: RuleId,
  }),
  event('benched', 'A player moved to another part of the dugout.', { player: PlayerId, status: Status, rule: RuleId }),
  event('fouled', 'A player fouled.', { player: PlayerId, target: PlayerId }),
  event('sent-off', 'A player was sent off.', {
    player: PlayerId,
    status: noted(Status, 'A casualty keeps that status.'),
    rule: RuleId,
  }),
  event('entered', 'A reserve came on in the middle of a drive. He cannot act in this turn.', {
    player: PlayerId,
    to: Square,
  }),
  event('swapped', 'Two players swapped squares. Posture and the ball stayed with the square.', {
    player: PlayerId,
    target: PlayerId,
  }),
] as const;

const BALL_EVENTS = [
  event('pass-declared', 'A pass was aimed.', {
    player: PlayerId,
    to: Square,
    measured: Type.Optional(noted(Band, 'What the ruler shows.')),
    counted: Type.Optional(noted(Band, 'What the pass counts as.')),
  }),
  event('pass-thrown', 'How a pass came out.', {
    player: PlayerId,
    accuracy: Words('Accuracy', 'How a throw came out.', ['accurate', 'inaccurate', 'fumbled']),
  }),
  event('intercepted', 'A pass was intercepted.', { player: PlayerId }),
  event('ball-moved', 'The ball reached a square, in nobody’s hands.', { to: Square, flight: Flight }),
  event('ball-taken', 'A player has the ball.', { player: PlayerId }),
  event('ball-loosed', 'The ball was dropped or disturbed, and must bounce or be thrown in.', { from: Square }),
] as const;

const SECRET = 'Only its own seat sees this before the match ends.';

const CARD_EVENTS = [
  event('plays-picked', 'A side picked its Special Plays. Any that it held before are gone.', {
    side: Side,
    count: Type.Integer(),
    plays: Type.Optional(Type.Array(PlayId, { description: SECRET })),
  }),
  event('measure-drawn', 'A side drew a Desperate Measure.', {
    side: Side,
    measure: Type.Optional(noted(MeasureId, SECRET)),
  }),
  event('play-declared', 'A Special Play was declared. Its roll follows.', {
    side: Side,
    play: PlayId,
    rule: RuleId,
    ...PLAY_AIM,
  }),
  event('measure-declared', 'A Desperate Measure was used.', { side: Side, measure: MeasureId, rule: RuleId, ...AIM }),
  event('spell-gained', 'A side gained a spell.', { side: Side }),
] as const;

/** No rule emits these. They are how the log goes back without anything being erased. */
const RULING_EVENTS = [
  event('ruled', 'A commissioner made a ruling.', {
    ruling: Words('RulingKind', 'What a commissioner may do.', [
      'rewind',
      'release',
      'award',
      'void',
      'pause',
      'resume',
      'add-time',
    ]),
    reason: Type.String(),
    seq: Type.Optional(Type.Integer({ description: 'For a rewind: the entry that the match goes back to.' })),
    side: Type.Optional(noted(Side, 'For added time: who gets it.')),
    seconds: Type.Optional(Type.Integer({ description: 'For added time: how much.' })),
  }),
  event('undone', 'A coach took back an action.', {
    side: Side,
    seq: Type.Integer({ description: 'The entry that no longer counts. The match is as it was just before it.' }),
  }),
  event(
    'state-restored',
    'The match was put back to the start of a step. The events that follow play that step again.',
    { state: noted(State, 'Without its secrets.') },
  ),
  event('hand-restored', "A side's secrets, as they were in the restored state.", {
    side: Side,
    plays: Type.Optional(Type.Array(PlayId, { description: SECRET })),
    measure: Type.Optional(noted(MeasureId, SECRET)),
  }),
  event('replayed', 'An earlier action of the restored step was taken again.', { side: Side, action: Action }),
] as const;

export const EVENTS = [
  ...RULING_EVENTS,
  ...MATCH_EVENTS,
  ...CARD_EVENTS,
  ...TEAM_EVENTS,
  ...PLAYER_EVENTS,
  ...BALL_EVENTS,
] as const;

export type Event = Static<(typeof EVENTS)[number]>;
export type EventOf<T extends Event['type']> = Extract<Event, { type: T }>;
