import { copySquare, type Square, same, show } from '../../pitch/square.js';
import { ask, notAnAnswer, refusal } from '../../referee/ask.js';
import { byFace } from '../../referee/dice.js';
import type { Game, Question, Rule } from '../../referee/game.js';
import type { ActionOf } from '../../state/actions.js';
import type { Player } from '../../state/state.js';
import type { DecisionKind } from '../../state/words.js';
import { refuseMove, resolveMove } from './moving.js';

/** A move that a skill gives outside the player's own action. */
interface FreeMove {
  readonly player: Player;
  readonly kind: DecisionKind;
  readonly rule: string;
  readonly prompt: string;
  readonly steps: number;
  /** Where it may end, the best first. Never empty. */
  readonly ends: Square[];
}

/** Asks where he goes, and returns the path. */
export function* askForFreeMove(game: Game, { player, kind, rule, prompt, steps, ends }: FreeMove): Rule<Square[]> {
  const sample = { type: 'move', to: byFace(ends, 1) } as const;
  const question: Question<ActionOf<'move'>> = {
    side: player.side,
    kind,
    rule,
    prompt,
    about: player.id,
    offers: [{ action: sample, squares: () => ends.map(copySquare) }],
    default: sample,
    refuse(action) {
      if (action.type !== 'move') return notAnAnswer(question, action);
      const end = action.to ?? action.path?.at(-1) ?? null;
      const astray = ends.some((square) => same(square, end))
        ? null
        : refusal(rule, `${player.id} must end in one of ${ends.map(show).join(', ')}.`);
      return refuseMove(game, player, action, steps, rule) ?? astray;
    },
    resolve: (action) => (action.type === 'move' ? resolveMove(game, player, action, steps) : sample),
  };
  return (yield* ask(game, question)).path ?? [];
}
