/** The engine's baseline: boardgame.io's reducer, with its default options, on about the least game of this size. */
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';

const PIECES = 20;
const MOVES_IN_TURN = 30;
const MOVES_IN_MATCH = 600;

interface Board {
  pieces: { id: number; x: number; y: number; lastRoll: number }[];
}

const game: Game<Board> = {
  setup: () => ({ pieces: Array.from({ length: PIECES }, (_, id) => ({ id, x: 0, y: id, lastRoll: 0 })) }),
  moves: {
    step({ G, random }, id: number) {
      const piece = G.pieces[id];
      if (!piece) throw new Error(`there is no piece ${id}`);
      piece.lastRoll = random.D6();
      piece.x += 1;
    },
  },
  turn: { maxMoves: MOVES_IN_TURN },
};

/** It reads NODE_ENV both as it loads and on each move. The rest of the benchmark is left as it was. */
function inProduction<T>(work: () => T): T {
  const before = process.env.NODE_ENV;
  process.env.NODE_ENV = 'production';
  try {
    return work();
  } finally {
    if (before === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = before;
  }
}

const { CreateGameReducer, InitializeGame } = inProduction((): typeof import('boardgame.io/internal') =>
  createRequire(import.meta.url)('boardgame.io/internal'),
);
const reducer = CreateGameReducer({ game });

/** Plays one match, and returns the number of its moves. */
export function playBaselineMatch(): number {
  return inProduction(() => {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (let move = 0; move < MOVES_IN_MATCH; move++) {
      const payload = {
        type: 'step',
        args: [move % PIECES],
        playerID: state.ctx.currentPlayer,
        credentials: undefined,
      };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    const steps = (state.G as Board).pieces.reduce((total, { x }) => total + x, 0);
    if (steps !== MOVES_IN_MATCH || state.ctx.turn !== MOVES_IN_MATCH / MOVES_IN_TURN + 1)
      throw new Error(`the baseline took ${steps} moves in ${state.ctx.turn} turns`);
    return MOVES_IN_MATCH;
  });
}
