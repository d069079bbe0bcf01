import { forward } from '../../pitch/pitch.js';
import { adjacent, copySquare, DIRECTIONS, type Square, same, show, toward } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Offer, Refusal } from '../../referee/game.js';
import { type Option, QuickOffer } from '../../referee/options.js';
import type { ActionOf } from '../../state/actions.js';
import { isRooted, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { Side } from '../../state/words.js';
import { type Activation, type Manoeuvre, wrongAction } from '../turn/manoeuvre.js';
import { squaresLeft } from './allowance.js';
import { isOpenTo, refusePath, refuseSquare } from './paths.js';
import { reachable } from './reachable.js';
import { safestPath } from './safest-path.js';
import { walk } from './step.js';

type Move = ActionOf<'move'>;

const byProgress = (side: Side): Square[] =>
  DIRECTIONS.toSorted((a, b) => (b.x - a.x) * forward(side) || Math.abs(a.y) - Math.abs(b.y));
const [HOME_WAYS, AWAY_WAYS] = [byProgress('home'), byProgress('away')];

class MoveOffer extends QuickOffer implements Offer<Move> {
  readonly action: { type: 'move'; to: Square };
  readonly #game: Game;
  readonly #player: Player;

  constructor(game: Game, player: Player, to: Square) {
    super();
    this.action = { type: 'move', to };
    this.#game = game;
    this.#player = player;
  }

  get squares(): () => Square[] {
    return () => this.#reachable();
  }

  option(): Option {
    const action = { type: 'move', to: copySquare(this.action.to) } as const;
    return { id: 'move', label: 'Move', action, squares: this.#reachable() };
  }

  #reachable(): Square[] {
    return reachable(this.#game, this.#player, squaresLeft(this.#game, this.#player));
  }
}

export const moving: Manoeuvre<Move> = {
  type: 'move',
  actions: ['move', 'blitz', 'pass', 'hand-off', 'foul'],
  candidates(game, { player }) {
    const to = freeNeighbour(game, player);
    return to ? [new MoveOffer(game, player, to)] : [];
  },
  refuse(game, activation, move) {
    const left = squaresLeft(game, activation.player);
    return refuseMoving(game, activation, moving, left) ?? refuseMove(game, activation.player, move, left, 'MOVE-8');
  },
  resolve: (game, { player }, move) => (move.to ? resolveMove(game, player, move, squaresLeft(game, player)) : move),
  perform: (game, activation, { path = [] }) => walk(game, activation, path),
};

/** An empty square next to him, toward the end zone if there is one. */
export function freeNeighbour(game: Game, player: Player): Square | undefined {
  for (const direction of player.side === 'home' ? HOME_WAYS : AWAY_WAYS) {
    const to = toward(squareOf(player), direction);
    if (isOpenTo(game, player, to)) return to;
  }
  return undefined;
}

export function refuseMoving(
  game: Game,
  activation: Activation,
  manoeuvre: Manoeuvre,
  left = squaresLeft(game, activation.player),
): Refusal | null {
  const { player, halted } = activation;
  if (isRooted(player)) return refusal('SK-TAKE-ROOT', `${player.id} has taken root, and cannot move.`);
  if (halted) return refusal(halted, `${player.id} may move no further in this action.`);
  if (left <= 0) return refusal('MOVE-8', `${player.id} has used all his movement and rushes.`);
  return wrongAction(activation, manoeuvre, 'ACT-2');
}

/** Judges a move of at most `limit` steps, which `rule` sets. */
export function refuseMove(
  game: Game,
  player: Player,
  { to, path }: Move,
  limit: number,
  rule: string,
): Refusal | null {
  if (path?.length && !to) return refusePath(game, player, path, limit, rule);
  if (path || !to) return refusal('MOVE-1', 'A move names either `to` or `path`, and not both.');
  if (same(to, player.at)) return refusal('MOVE-1', `${player.id} is in ${show(to)} already.`);
  const fault = refuseSquare(game, player, to);
  if (fault) return fault;
  if (adjacent(player.at, to) || reachable(game, player, limit).some((square) => same(square, to))) return null;
  return refusal(rule, `${player.id} cannot reach ${show(to)} in the ${limit} steps that he can still take.`);
}

export function resolveMove(game: Game, player: Player, move: Move, limit: number): Move {
  if (!move.to) return move;
  const path = safestPath(game, player, move.to, limit);
  if (!path) throw new Error(`no path to ${show(move.to)}, though it was accepted`);
  return { type: 'move', path };
}
