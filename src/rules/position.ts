/** A position set out by hand, for a ruling on what happens next. */

import { type Static, Type } from '@sinclair/typebox';
import { Id, noted, Shape } from '../shapes/define.js';
import { creation } from './new-match.js';
import { onPitch } from './pitch/pitch.js';
import { Square, show } from './pitch/square.js';
import { refusal } from './referee/ask.js';
import type { Refusal } from './referee/game.js';
import type { Ruleset } from './rulesets/ruleset.js';
import { isStanding, playerAt, playerOf } from './state/board.js';
import { evolve } from './state/evolve.js';
import type { Lineup, PlayerProfile } from './state/lineup.js';
import { newState } from './state/new-state.js';
import type { ChosenOptions } from './state/options.js';
import type { State } from './state/state.js';
import { MeasureId, other, PlayId, SIDES, Side, SkillId, Status, Weather } from './state/words.js';
import { withSkills } from './teams/advances.js';
import { findPosition, findRace, type Race } from './teams/races.js';

const Whole = (minimum: number, maximum: number, description: string) =>
  Type.Optional(Type.Integer({ minimum, maximum, description }));

const PositionPlayer = Shape('PositionPlayer', 'A player. What is left out comes from `position`, or is 6 3 3 8.', {
  number: Type.Integer({ minimum: 0, maximum: 99 }),
  at: Type.Optional(noted(Square, 'Without it he is off the pitch.')),
  status: Type.Optional(noted(Status, 'Standing if he has a square, else in reserve.')),
  position: Type.Optional(Id("A line of the race's roster.")),
  ma: Whole(0, 20, 'Movement allowance.'),
  st: Whole(1, 20, 'Strength.'),
  ag: Whole(1, 20, 'Agility.'),
  av: Whole(1, 20, 'Armour value.'),
  skills: Type.Optional(Type.Array(SkillId, { maxItems: 64, description: "Added to his position's." })),
});
type PositionPlayer = Static<typeof PositionPlayer>;

const PositionTeam = Shape('PositionTeam', 'One side of a position.', {
  race: Type.Optional(Id('Human if left out.')),
  turn: Whole(0, 16, 'Its turn marker. By default the active side is on turn 1, and home goes first in each turn.'),
  score: Whole(0, 99, '0 if left out.'),
  rerolls: Whole(0, 99, '0 if left out.'),
  fanFactor: Whole(1, 99, '1 if left out.'),
  assistantCoaches: Whole(0, 99, '0 if left out.'),
  cheerleaders: Whole(0, 99, '0 if left out.'),
  apothecary: Type.Optional(Type.Boolean()),
  wizard: Type.Optional(Type.Boolean()),
  specialPlays: Type.Optional(
    Type.Array(PlayId, { maxItems: 20, uniqueItems: true, description: 'The plays that it has picked.' }),
  ),
  desperateMeasure: Type.Optional(MeasureId),
  players: Type.Optional(Type.Array(PositionPlayer, { maxItems: 32 })),
});
type PositionTeam = Static<typeof PositionTeam>;

export const Position = Shape('Position', "The start of the active side's turn, with its marker already moved.", {
  half: Whole(1, 3, '1 if left out. 3 is overtime.'),
  active: Type.Optional(noted(Side, 'Home if left out.')),
  firstKicker: Type.Optional(noted(Side, 'Who took the opening kick. Away if left out.')),
  weather: Type.Optional(noted(Weather, 'Nice if left out.')),
  ball: Type.Optional(noted(Square, 'A standing player on this square holds it.')),
  home: PositionTeam,
  away: PositionTeam,
});
export type Position = Static<typeof Position>;

const PLAIN = { ma: 6, st: 3, ag: 3, av: 8, skills: [] };
const ON_PITCH: readonly Status[] = ['standing', 'prone', 'stunned'];

/** The state that a position describes, or why no match could be in it. */
export function stateFrom(ruleset: Ruleset, options: ChosenOptions | undefined, position: Position): State | Refusal {
  for (const side of SIDES) {
    const fault = refuseTeam(ruleset, side, position[side]);
    if (fault) return fault;
  }
  const [home, away] = [lineupFrom(ruleset, 'home', position.home), lineupFrom(ruleset, 'away', position.away)];
  const state = newState(creation({ ruleset, options, home, away }));
  const { active = 'home', half = 1, weather = 'nice', firstKicker = 'away' } = position;
  Object.assign(state, { phase: 'turn', step: 'turn', half, active, weather, firstKicker, kicking: other(active) });

  state[active].turn = position[active].turn ?? 1;
  state[other(active)].turn = position[other(active)].turn ?? state[active].turn - (active === 'home' ? 1 : 0);
  for (const side of SIDES) {
    state[side].score = position[side].score ?? 0;
    if (!ruleset.teams.buysRerolls) state[side].rosterRerolls = 0;
    const fault =
      refuseMarker(state, side) ??
      dealCards(ruleset, state, side, position[side]) ??
      placePlayers(ruleset, state, side, position[side].players ?? []);
    if (fault) return fault;
  }
  return (position.ball && placeBall(ruleset, state, position.ball)) ?? state;
}

function refuseTeam(
  ruleset: Ruleset,
  side: Side,
  { race: raceId = 'human', players = [] }: PositionTeam,
): Refusal | null {
  const race = findRace(raceId, ruleset.teams);
  if (!race) return refusal('TEAM-2', `There is no race ${raceId}. The catalogue lists them.`);
  for (const [index, player] of players.entries()) {
    const id = `${side}-${player.number}`;
    if (players.findIndex(({ number }) => number === player.number) < index)
      return refusal('TEAM-2', `${id} is listed twice.`);
    if (player.position && !findPosition(race, player.position)) {
      return refusal(
        'TEAM-2',
        `${id} is a ${player.position}, but ${race.name} has only ${race.positions.map((it) => it.id).join(', ')}.`,
      );
    }
    const unknown = profileFrom(ruleset, race, player).skills.find((skill) => !ruleset.skills.get(skill));
    if (unknown)
      return refusal(
        'SKILL-1',
        `${id} has ${unknown}, which this service does not play. The catalogue lists the skills.`,
      );
  }
  return null;
}

function lineupFrom(ruleset: Ruleset, name: Side, team: PositionTeam): Lineup {
  const {
    race = 'human',
    fanFactor = 1,
    assistantCoaches = 0,
    cheerleaders = 0,
    rerolls = 0,
    apothecary = false,
    wizard = false,
  } = team;
  const players = (team.players ?? []).map((player) => profileFrom(ruleset, findRace(race, ruleset.teams), player));
  return { name, race, rating: 0, fanFactor, assistantCoaches, cheerleaders, rerolls, apothecary, wizard, players };
}

function profileFrom(ruleset: Ruleset, race: Race | undefined, player: PositionPlayer): PlayerProfile {
  // A characteristic that is given is the one in force, whatever a skill would add to it.
  const base = withSkills(ruleset, findPosition(race, player.position ?? '') ?? PLAIN, player.skills ?? []);
  const { number, position = null, ma = base.ma, st = base.st, ag = base.ag, av = base.av } = player;
  return { number, name: null, position, ma, st, ag, av, skills: base.skills };
}

function refuseMarker(state: State, side: Side): Refusal | null {
  const [first, last] = [side === state.active ? 1 : 0, state.options.turnsPerHalf];
  const { turn } = state[side];
  return turn >= first && turn <= last
    ? null
    : refusal('TURN-2', `The ${side} marker is at ${turn}, and must be ${first} to ${last}.`);
}

function dealCards(
  ruleset: Ruleset,
  state: State,
  side: Side,
  { specialPlays: plays = [], desperateMeasure: measure }: PositionTeam,
): Refusal | null {
  const known = [...ruleset.plays, ...state.options.specialPlays.custom];
  const stranger = plays.find((play) => !known.some(({ id }) => id === play));
  if (stranger)
    return refusal(
      'SP-1',
      `There is no Special Play ${stranger}. The catalogue lists them, and a custom one goes in the options.`,
    );
  if (measure && !ruleset.measures.some(({ id }) => id === measure))
    return refusal('DM-0', `This ruleset has no Desperate Measure ${measure}. The catalogue lists them.`);
  evolve(state, { type: 'plays-picked', side, count: plays.length, plays });
  if (measure && state.options.desperateMeasures) evolve(state, { type: 'measure-drawn', side, measure });
  return null;
}

function placePlayers(ruleset: Ruleset, state: State, side: Side, players: readonly PositionPlayer[]): Refusal | null {
  for (const { number, at = null, status = at ? 'standing' : 'reserve' } of players) {
    const player = playerOf(state, `${side}-${number}`);
    if (status === 'airborne') return refusal('GEN-3', `${player.id} cannot be in the air as a turn starts.`);
    if (ON_PITCH.includes(status) !== (at !== null)) {
      return refusal('GEN-3', `${player.id} is ${status}, so he ${at ? 'cannot have' : 'needs'} a square in \`at\`.`);
    }
    if (at && !onPitch(ruleset.pitch, at))
      return refusal('GEN-2', `${player.id} is at ${show(at)}, which is off the pitch.`);
    if (at && playerAt(state, at)) return refusal('GEN-2', `Two players are in ${show(at)}.`);
    Object.assign(player, { at, status, played: at !== null });
  }
  return null;
}

function placeBall(ruleset: Ruleset, state: State, at: Square): Refusal | null {
  if (!onPitch(ruleset.pitch, at)) return refusal('GEN-2', `The ball is at ${show(at)}, which is off the pitch.`);
  const holder = playerAt(state, at);
  if (holder && !isStanding(holder))
    return refusal('BALL-2', `The ball cannot rest under ${holder.id}, who is ${holder.status}.`);
  state.ball = { ...state.ball, at, carrier: holder?.id ?? null };
  return null;
}
