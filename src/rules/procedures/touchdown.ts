import { inScoringZone } from '../pitch/pitch.js';
import { offerMoment } from '../plays/window.js';
import type { Game, Rule } from '../referee/game.js';
import { NOTHING_TO_PLAY } from '../referee/settled.js';
import { canScore, carrierOf, isStanding, squareOf } from '../state/board.js';
import type { Player } from '../state/state.js';
import type { Side } from '../state/words.js';
import { other } from '../state/words.js';

/** TD-1 to TD-6: scores for a carrier who stands in the end zone that he attacks. */
export function checkTouchdown(game: Game): Rule {
  const scorer = carrierInEndZone(game);
  return scorer && canScore(game.state, scorer) ? score(game, scorer) : NOTHING_TO_PLAY;
}

function* score(game: Game, scorer: Player): Rule {
  const { state } = game;
  const { side, id: player } = scorer;
  if (
    yield* offerMoment(
      game,
      other(side),
      { when: 'opponent-scores', target: scorer },
      () => `${player} is about to score.`,
    )
  )
    return;

  const ownTurn = state.phase === 'turn' && state.active === side;
  const rule = ownTurn ? 'TD-1' : state.phase === 'turn' ? 'TD-3' : 'TD-6';
  game.emit({ type: 'touchdown', side, player, rule });
  if (!ownTurn) advanceMarker(game, side, 1, rule);
}

/** DM-6: as the turn ends for which a side's score was put on hold. It moves no marker. */
export function checkHeldScore(game: Game, side: Side): void {
  const due = game.state.effects.some(
    (it) => it.condition === 'score-on-hold' && it.side === side && it.until === 'end-of-turn',
  );
  const scorer = due ? carrierInEndZone(game) : undefined;
  if (scorer?.side === side) game.emit({ type: 'touchdown', side, player: scorer.id, rule: 'DM-6' });
}

export function carrierInEndZone({ state, rules }: Game): Player | undefined {
  // A ball that is held is in its carrier's square.
  const column = state.ball.at?.x;
  if (state.scored || (column !== 0 && column !== rules.pitch.length - 1)) return undefined;
  const carrier = carrierOf(state);
  return carrier && isStanding(carrier) && inScoringZone(rules.pitch, carrier.side, squareOf(carrier))
    ? carrier
    : undefined;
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
