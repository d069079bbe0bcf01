/** Questions about who is where. */
import { adjacent, type Square, same } from '../pitch/square.js';
import type { Player, State, Team } from './state.js';
import type { Side } from './words.js';

const FIRST_SHIRT = '1'.charCodeAt(0);

export function findPlayer(state: State, id: string): Player | undefined {
  const { players } = id[0] === 'h' ? state.home : state.away;
  // Most squads are numbered from 1, in order.
  const likely = id.length === 6 ? players[id.charCodeAt(5) - FIRST_SHIRT] : undefined;
  return likely?.id === id ? likely : players.find((player) => player.id === id);
}

export function playerOf(state: State, id: string): Player {
  const player = findPlayer(state, id);
  if (!player) throw new Error(`${id} is not in this match`);
  return player;
}

/** As `state[side]`, which is several times slower. */
export function teamOf(state: State, side: Side): Team {
  return side === 'home' ? state.home : state.away;
}

export function everyone(state: State): Player[] {
  return [...state.home.players, ...state.away.players];
}

export function fielded(state: State, side: Side): Player[] {
  return teamOf(state, side).players.filter((player) => player.at !== null);
}

export function reserves(state: State, side: Side): Player[] {
  return state[side].players.filter((player) => player.status === 'reserve');
}

export function opponentsOf(state: State, player: Player): Player[] {
  return (player.side === 'home' ? state.away : state.home).players;
}

export function squareOf(player: Player): Square {
  if (!player.at) throw new Error(`${player.id} is not on the pitch`);
  return player.at;
}

export function playerAt(state: State, square: Square): Player | undefined {
  return findAt(state.home.players, square) ?? findAt(state.away.players, square);
}

/** Both coordinates are compared at once, since the processor cannot guess whether one alone will match. */
function findAt(players: readonly Player[], { x, y }: Square): Player | undefined {
  return players.find(({ at }) => at !== null && ((at.x ^ x) | (at.y ^ y)) === 0);
}

export function isStanding(player: Player): boolean {
  return player.status === 'standing';
}

export function isDown(player: Player): boolean {
  return player.status === 'prone' || player.status === 'stunned';
}

export function isCasualty({ status }: Player): boolean {
  return status === 'badly-hurt' || status === 'seriously-injured' || status === 'dead';
}

export function isRooted(player: Player): boolean {
  return player.conditions.includes('rooted');
}

/** MOVE-2, MOVE-3 */
export function hasTackleZone(player: Player): boolean {
  return isStanding(player) && !player.conditions.includes('no-tackle-zone');
}

/** BALL-1, WIZ-8 */
export function canCatch(player: Player): boolean {
  return hasTackleZone(player) && !player.conditions.includes('toad');
}

/** The opponents of a player who have a tackle zone on a square. */
export function markers(state: State, player: Player, square: Square): Player[] {
  const found: Player[] = [];
  for (const each of opponentsOf(state, player)) if (adjacent(each.at, square) && hasTackleZone(each)) found.push(each);
  return found;
}

export function isMarked(state: State, player: Player): boolean {
  return opponentsOf(state, player).some((each) => adjacent(each.at, player.at) && hasTackleZone(each));
}

export function carrierOf(state: State): Player | undefined {
  return state.ball.carrier === null ? undefined : playerOf(state, state.ball.carrier);
}

export function hasBall(state: State, player: Player): boolean {
  return state.ball.carrier === player.id;
}

export function ballLiesAt(state: State, square: Square): boolean {
  return state.ball.carrier === null && same(state.ball.at, square);
}

/** GEN-4: a kick-off is nobody's turn, though the kicking side counts as active. */
export function isTurnOf(state: State, side: Side): boolean {
  return state.step === 'turn' && state.active === side;
}

export function turnIsOver(state: State): boolean {
  return state.turnover || state.scored !== null;
}

export function activeSide(state: State): Side {
  if (!state.active) throw new Error('nobody is active before the toss');
  return state.active;
}

/** Whether standing in the end zone with the ball would score at once. */
export function canScore(state: State, { side, conditions }: Player): boolean {
  return !conditions.includes('hungry') && !teamOf(state, side).conditions.includes('score-on-hold');
}
