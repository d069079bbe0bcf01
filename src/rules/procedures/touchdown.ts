import { inScoringZone } from '../pitch/pitch.js';
import type { Game } from '../referee/game.js';
import { carrierOf, isStanding, squareOf } from '../state/board.js';
import type { Side } from '../state/words.js';

/** TD-1 to TD-6: scores for a carrier who stands in the end zone that he attacks. */
export function checkTouchdown(game: Game): void {
  const { state } = game;
  const carrier = carrierOf(state);
  if (!carrier || state.scored || !isStanding(carrier) || carrier.conditions.includes('hungry')) return;
  const { side } = carrier;
  if (!inScoringZone(game.rules.pitch, side, squareOf(carrier))) return;

  const ownTurn = state.phase === 'turn' && state.active === side;
  const rule = ownTurn ? 'TD-1' : state.phase === 'turn' ? 'TD-3' : 'TD-6';
  game.emit({ type: 'touchdown', side, player: carrier.id, rule });
  if (!ownTurn) advanceMarker(game, side, 1, rule);
}

/** TURN-2: a marker never passes the last turn. */
export function advanceMarker(game: Game, side: Side, spaces: number, rule: string): void {
  const turn = Math.min(game.state[side].turn + spaces, game.state.options.turnsPerHalf);
  if (turn !== game.state[side].turn) game.emit({ type: 'marker-moved', side, turn, rule });
}

export function hasTurnsLeft(game: Game, side: Side): boolean {
  return game.state[side].turn < game.state.options.turnsPerHalf;
}

export function halfIsOver(game: Game): boolean {
  return !hasTurnsLeft(game, 'home') && !hasTurnsLeft(game, 'away');
}
