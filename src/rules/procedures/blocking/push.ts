import { onPitch } from '../../pitch/pitch.js';
import { directionOf, pushSquares, type Square, same, show, toward } from '../../pitch/square.js';
import { insist, notAnAnswer, refusal } from '../../referee/ask.js';
import { byFace } from '../../referee/dice.js';
import type { Game, Offer, Question, Rule } from '../../referee/game.js';
import { offerForEach, StandingOffer } from '../../referee/options.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { ActionOf } from '../../state/actions.js';
import { isRooted, playerAt, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { type Lost, sendIntoCrowd } from '../harm/crowd.js';
import { shift } from '../movement/step.js';

interface Shove {
  /** Whose coach picks the squares. */
  readonly by: Player;
  /** The players whose squares the chain may not enter. */
  readonly chain: readonly Player[];
  /** Collects whoever ends in the crowd. */
  readonly lost: Lost[];
}

/** BLOCK-8 to BLOCK-12. Returns whether he left his square: if the last of a chain cannot move, nobody does. */
export function* pushBack(game: Game, player: Player, direction: Square, shove: Shove): Rule<boolean> {
  if (isRooted(player)) return false;
  for (const skill of skillsOf(game, player).resistsPush) if (yield* skill.resistsPush(game, player)) return false;
  const from = squareOf(player);
  const to = yield* pickSquare(game, player, direction, shove);
  if (!to) return false;
  if (!onPitch(game.rules.pitch, to)) {
    shove.lost.push(sendIntoCrowd(game, player, to));
    return true;
  }

  const occupant = playerAt(game.state, to);
  if (occupant) {
    const onward = { by: shove.by, lost: shove.lost, chain: [...shove.chain, player] };
    if (!(yield* pushBack(game, occupant, directionOf(from, to), onward))) return false;
  }
  shift(game, player, to, 'push');
  return true;
}

function* pickSquare(game: Game, player: Player, direction: Square, shove: Shove): Rule<Square | null> {
  let steered: { squares: Square[]; rule: string } | null = null;
  for (const skill of skillsOf(game, player).steersPush) {
    const squares: Square[] | null = steered ? null : yield* skill.steersPush(game, player);
    if (squares) steered = { squares, rule: skill.rule };
  }
  const { squares, rule } = steered ?? ordinarySquares(game, player, direction, shove);

  if (squares.length < 2) return squares[0] ?? null;
  const straightBack = toward(squareOf(player), direction);
  const question: Question<ActionOf<'push'>> = {
    side: (steered ? player : shove.by).side,
    kind: 'push',
    rule,
    prompt: `Where is ${player.id} pushed to?`,
    about: player.id,
    offers: squares.map(pushTo),
    default: pushTo(squares.find((to) => same(to, straightBack)) ?? byFace(squares, 1)).action,
    refuse(action) {
      if (action.type !== 'push') return notAnAnswer(question, action);
      if (squares.some((to) => same(to, action.to))) return null;
      const only = squares.map(show).join(' or ');
      return refusal(rule, `${player.id} cannot be pushed to ${show(action.to)}, only to ${only}.`);
    },
  };
  return (yield* insist(game, question)).to;
}

/** A key holds a square's two coordinates, in a signed byte each. */
const pushByKey = offerForEach(
  (key: number) => new StandingOffer({ type: 'push', to: { x: key >> 8, y: (key << 24) >> 24 } }),
);

function pushTo({ x, y }: Square): Offer<ActionOf<'push'>> {
  return pushByKey((x << 8) | (y & 255));
}

/** An empty square if there is one, else the crowd, else a chain. */
function ordinarySquares(
  game: Game,
  player: Player,
  direction: Square,
  { chain }: Shove,
): { squares: Square[]; rule: string } {
  const { pitch } = game.rules;
  const all = pushSquares(squareOf(player), direction);
  const empty = all.filter((square) => onPitch(pitch, square) && !playerAt(game.state, square));
  if (empty.length > 0) return { squares: empty, rule: 'BLOCK-9' };
  const crowd = all.filter((square) => !onPitch(pitch, square));
  if (crowd.length > 0) return { squares: crowd, rule: 'BLOCK-10' };
  return { squares: all.filter((square) => !chain.some(({ at }) => same(at, square))), rule: 'BLOCK-11' };
}
