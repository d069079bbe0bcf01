/** What the coach reads off the board before each answer. */

import { indexOf, neighboursOn, type Pitch } from '../../rules/pitch/pitch.js';
import type { Square } from '../../rules/pitch/square.js';
import type { Game } from '../../rules/referee/game.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import { carrierOf, fielded, hasTackleZone, squareOf } from '../../rules/state/board.js';
import type { Player, State } from '../../rules/state/state.js';
import { other, type Side } from '../../rules/state/words.js';
import { LATE_TURNS, TALENT } from './weights.js';

export interface Survey extends Game {
  readonly side: Side;
  readonly pitch: Pitch;
  readonly mates: readonly Player[];
  readonly foes: readonly Player[];
  readonly carrier: Player | undefined;
  readonly looseBall: Square | null;
  /** The side's turns in this half, after this one. */
  readonly turnsLeft: number;
  /** The opponents with a tackle zone on a square. */
  foesAround(square: Square): readonly Player[];
  matesAround(square: Square): readonly Player[];
}

const NOBODY: readonly Player[] = [];

export function survey(state: State, side: Side): Survey {
  const rules = rulesetOf(state.ruleset);
  const [mates, foes] = [fielded(state, side), fielded(state, other(side))];
  const carrier = carrierOf(state);
  return {
    state,
    rules,
    keepsSecrets: true,
    emit() {
      throw new Error('a bot only reads the state');
    },
    side,
    pitch: rules.pitch,
    mates,
    foes,
    carrier: carrier?.at ? carrier : undefined,
    looseBall: carrier ? null : state.ball.at,
    turnsLeft: Math.max(0, state.options.turnsPerHalf - state[side].turn),
    foesAround: tackleZones(rules.pitch, foes),
    matesAround: tackleZones(rules.pitch, mates),
  };
}

function tackleZones(pitch: Pitch, players: readonly Player[]): (square: Square) => readonly Player[] {
  const zones = new Array<readonly Player[]>(pitch.length * pitch.width).fill(NOBODY);
  for (const player of players.filter(hasTackleZone)) {
    for (const square of neighboursOn(pitch, squareOf(player))) {
      const index = indexOf(pitch, square);
      zones[index] = [...(zones[index] ?? NOBODY), player];
    }
  }
  return (square) => zones[indexOf(pitch, square)] ?? NOBODY;
}

/** The columns between a square and the end zone that a side attacks. */
export function squaresToGo(pitch: Pitch, side: Side, { x }: Square): number {
  return side === 'home' ? pitch.length - 1 - x : x;
}

export function rowsFromSideline(pitch: Pitch, { y }: Square): number {
  return Math.min(y, pitch.width - 1 - y);
}

export function countOthers(players: readonly Player[], except: Player): number {
  return players.length - (players.includes(except) ? 1 : 0);
}

export function quality({ ma, st, ag, skills }: Player): number {
  return TALENT.st * st + TALENT.ag * ag + TALENT.ma * ma + TALENT.skill * skills.length;
}

/** Whether what can be used only once had better be used now than kept. */
export function isLate({ state, turnsLeft }: Survey): boolean {
  return state.half > 1 && turnsLeft <= LATE_TURNS;
}

/** The first of the items that are worth most. */
export function best<T>(items: Iterable<T>, worth: (item: T) => number): T | undefined {
  let found: T | undefined;
  let most = -Infinity;
  for (const item of items) {
    const value = worth(item);
    if (value > most) [found, most] = [item, value];
  }
  return found;
}
