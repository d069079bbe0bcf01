import { type Static, Type } from '@sinclair/typebox';
import { Nullable, noted, Shape, Words } from '../../shapes/define.js';
import { Square } from '../pitch/square.js';
import { Condition, Effect } from './effect.js';
import { Absent, Lineup, PlayerProfile, Profile } from './lineup.js';
import { MatchOptions } from './options.js';
import {
  ActivationKind,
  MeasureId,
  Phase,
  PlayerId,
  PlayId,
  Side,
  SkillId,
  StandingReply,
  Status,
  Step,
  Topic,
  Weather,
} from './words.js';

export const Player = Shape('Player', 'A player, with the characteristics and skills now in force.', {
  id: PlayerId,
  side: Side,
  ...PlayerProfile.properties,
  status: Status,
  at: Nullable(Square),
  base: noted(Profile, 'His profile with no effect on it.'),
  conditions: Type.Array(Condition, { description: 'What the effects on him amount to.' }),
  acted: Type.Boolean({ description: 'Whether he has had his action in this turn.' }),
  skillsUsed: Type.Array(SkillId, { description: 'The once-a-turn skills that he has spent in this turn.' }),
  played: Type.Boolean({ description: 'Whether he has been on the pitch in this match.' }),
});
export type Player = Static<typeof Player>;

export const Team = Shape('TeamState', 'One side of a match.', {
  ...Lineup.properties,
  absent: Absent,
  score: Type.Integer(),
  turn: Type.Integer({ description: "The side's turn marker in this half." }),
  rerolls: Type.Integer({ description: 'Team re-rolls left.' }),
  rosterRerolls: Type.Integer({ description: 'The team re-rolls that each half starts with.' }),
  rerollUsed: Type.Boolean({ description: "Whether this turn's one team re-roll is spent." }),
  apothecary: Type.Boolean({ description: 'Whether it has an apothecary who is not yet used.' }),
  wizard: Type.Boolean({ description: 'Whether it has a spell still to cast.' }),
  spells: Type.Integer({ description: 'How many. A Magic Scroll adds one.' }),
  playsHeld: Type.Integer({ description: 'The Special Plays that it has picked and not attempted.' }),
  specialPlays: Type.Optional(
    Type.Array(PlayId, { description: 'Which they are. Only its own seat sees this before the match ends.' }),
  ),
  measureHeld: Type.Boolean({ description: 'Whether it has a Desperate Measure still to use.' }),
  desperateMeasure: Type.Optional(
    noted(Nullable(MeasureId), 'Which it is. Only its own seat sees this before the match ends.'),
  ),
  standingAnswers: Type.Array(
    Shape('StandingAnswer', 'A question that the coach is no longer asked.', { topic: Topic, reply: StandingReply }),
  ),
  declared: Type.Array(ActivationKind, { description: 'The actions declared in this turn, in order.' }),
  conditions: Type.Array(Condition, { description: 'What the effects on the whole team amount to.' }),
  players: Type.Array(Player),
});
export type Team = Static<typeof Team>;

const Ball = Shape('Ball', 'The ball.', {
  at: noted(Nullable(Square), 'Null between drives and while a kick is in the air.'),
  carrier: Nullable(PlayerId),
  landing: noted(Nullable(Square), 'Where a kick in the air will come down. It may be off the pitch.'),
  bouncing: Type.Boolean({ description: 'Whether it has been knocked loose and has yet to bounce.' }),
});

const CurrentActivation = Shape('Activation', 'The action that is being taken.', {
  player: PlayerId,
  as: ActivationKind,
  movementUsed: Type.Integer({ description: 'MA spent so far. Each point beyond his MA was a rush.' }),
});

const Touchdowns = Type.Integer({ minimum: 0, maximum: 999 });
export const Score = Shape('Score', 'Touchdowns.', { home: Touchdowns, away: Touchdowns });

export const Result = Shape('MatchResult', 'How a match ended.', {
  winner: noted(Nullable(Side), 'Null for a draw.'),
  kind: Words('ResultKind', 'How a result came about.', ['played', 'conceded', 'awarded', 'void']),
  score: Score,
});
export type Result = Static<typeof Result>;

export const State = Shape('MatchState', 'Everything on the table.', {
  ruleset: Type.String(),
  options: MatchOptions,
  phase: Phase,
  step: Step,
  half: Type.Integer({ description: '1 or 2, or 3 in overtime.' }),
  active: noted(Nullable(Side), 'Whose turn it is. From set-up to kick-off, the kicking side. Null before the toss.'),
  kicking: noted(Nullable(Side), 'Who kicks, or kicked, in this drive.'),
  firstKicker: noted(Nullable(Side), 'Who took the opening kick.'),
  weather: Weather,
  gate: noted(Nullable(Type.Integer()), 'The number of fans.'),
  ball: Ball,
  activation: Nullable(CurrentActivation),
  lastActor: noted(Nullable(PlayerId), 'Whose action has just ended, until the next one starts or the turn ends.'),
  bonusTurn: Type.Boolean({ description: "Whether this turn is the kick-off table's Blitz!" }),
  turnover: Type.Boolean({ description: 'Whether this turn has suffered a turnover.' }),
  scored: noted(Nullable(Side), 'Who has just scored, until the next drive starts.'),
  effects: Type.Array(Effect),
  home: Team,
  away: Team,
  result: Nullable(Result),
});
export type State = Static<typeof State>;

/**
 * `evolve` replaces arrays and nested values and never edits them, so only these few objects need a copy. They are
 * copied field by field: that is many times quicker than a spread, and gives every copy one shape.
 */
export function copyState(state: State): State {
  const { at, carrier, landing, bouncing } = state.ball;
  return {
    ruleset: state.ruleset,
    options: state.options,
    phase: state.phase,
    step: state.step,
    half: state.half,
    active: state.active,
    kicking: state.kicking,
    firstKicker: state.firstKicker,
    weather: state.weather,
    gate: state.gate,
    ball: { at, carrier, landing, bouncing },
    activation: state.activation,
    lastActor: state.lastActor,
    bonusTurn: state.bonusTurn,
    turnover: state.turnover,
    scored: state.scored,
    effects: state.effects,
    home: copyTeam(state.home),
    away: copyTeam(state.away),
    result: state.result,
  } satisfies EveryField<State>;
}

type EveryField<T> = Record<keyof T, unknown>;

function copyTeam(team: Team): Team {
  return {
    name: team.name,
    race: team.race,
    rating: team.rating,
    fanFactor: team.fanFactor,
    assistantCoaches: team.assistantCoaches,
    cheerleaders: team.cheerleaders,
    absent: team.absent,
    score: team.score,
    turn: team.turn,
    rerolls: team.rerolls,
    rosterRerolls: team.rosterRerolls,
    rerollUsed: team.rerollUsed,
    apothecary: team.apothecary,
    wizard: team.wizard,
    spells: team.spells,
    playsHeld: team.playsHeld,
    specialPlays: team.specialPlays,
    measureHeld: team.measureHeld,
    desperateMeasure: team.desperateMeasure,
    standingAnswers: team.standingAnswers,
    declared: team.declared,
    conditions: team.conditions,
    players: team.players.map(copyPlayer),
  } satisfies EveryField<Team>;
}

function copyPlayer(player: Player): Player {
  return {
    id: player.id,
    side: player.side,
    number: player.number,
    name: player.name,
    position: player.position,
    status: player.status,
    at: player.at,
    ma: player.ma,
    st: player.st,
    ag: player.ag,
    av: player.av,
    skills: player.skills,
    base: player.base,
    conditions: player.conditions,
    acted: player.acted,
    skillsUsed: player.skillsUsed,
    played: player.played,
  } satisfies EveryField<Player>;
}
