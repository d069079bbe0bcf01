import { onPitch } from '../../pitch/pitch.js';
import { adjacent, neighbours, type Square, show } from '../../pitch/square.js';
import { ask, notAnAnswer, refusal } from '../../referee/ask.js';
import type { Game, Offer, Question, Rule } from '../../referee/game.js';
import { DECLINE } from '../../state/actions.js';
import { fielded, playerAt, playerOf, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { Side } from '../../state/words.js';
import { freeNeighbour } from '../movement/moving.js';
import { shift } from '../movement/step.js';

/** KO-8 */
export function* quickSnap(game: Game, side: Side): Rule<undefined> {
  let waiting = fielded(game.state, side);
  for (;;) {
    const answer = yield* ask(game, whoSteps(game, side, waiting));
    if (answer.type !== 'quick-snap') return;
    shift(game, playerOf(game.state, answer.player), answer.to, 'quick-snap');
    waiting = waiting.filter(({ id }) => id !== answer.player);
  }
}

function whoSteps(game: Game, side: Side, waiting: readonly Player[]): Question {
  const open = (player: Player, to: Square): boolean =>
    adjacent(player.at, to) && onPitch(game.rules.pitch, to) && !playerAt(game.state, to);
  const offers = waiting.flatMap((player): Offer[] => {
    const to = freeNeighbour(game, player);
    const squares = (): Square[] => neighbours(squareOf(player)).filter((square) => open(player, square));
    return to ? [{ action: { type: 'quick-snap', player: player.id, to }, squares }] : [];
  });

  const question: Question = {
    side,
    kind: 'quick-snap',
    rule: 'KO-8',
    prompt: 'Quick Snap: each of your players may take one free step. Decline when you are done.',
    offers: [...offers, { action: DECLINE }],
    default: DECLINE,
    refuse(action) {
      if (action.type === 'decline') return null;
      if (action.type !== 'quick-snap') return notAnAnswer(question, action);
      const player = waiting.find(({ id }) => id === action.player);
      if (!player)
        return refusal('KO-8', `${action.player} is not a receiving player with his free step still to take.`);
      return open(player, action.to)
        ? null
        : refusal('KO-8', `${show(action.to)} is not an empty square next to ${player.id}.`);
    },
  };
  return question;
}
