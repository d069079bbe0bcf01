import { inOwnZone, lineOf, middleOfZone, onPitch, squaresOf } from '../../pitch/pitch.js';
import { copySquare, type Square, show, toward } from '../../pitch/square.js';
import { ask, choose, notAnAnswer, refusal } from '../../referee/ask.js';
import { byFace, rollDirection, rollTotal } from '../../referee/dice.js';
import type { Game, Question, Rule } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { ActionOf } from '../../state/actions.js';
import { activeSide, canCatch, fielded, playerAt } from '../../state/board.js';
import { other, type Side, type Step } from '../../state/words.js';
import { arrive, bounce } from '../ball/loose-ball.js';
import { checkTouchdown } from '../touchdown.js';
import { KICK_OFF_TABLE } from './table.js';

/** KICK-1, as far as the table's result. */
export function* kickOff(game: Game): Rule<Step> {
  const side = activeSide(game.state);
  const { to: aim } = yield* ask(game, whereToKick(game, side));
  game.emit({ type: 'kicked', side, to: aim });

  const total = yield* rollTotal(game, { for: 'kick-off', rule: 'KICK-1', count: 2, side });
  const { result, distanceDice = 1, resolve } = byFace(KICK_OFF_TABLE, total - 1);
  game.emit({ type: 'kick-off-rolled', kickOff: result, rule: `KO-${total}` });

  const direction = yield* rollDirection(game, 'kick-direction', 'KICK-2');
  const distance = yield* rollTotal(game, { for: 'kick-distance', rule: 'KICK-2', count: distanceDice });
  game.emit({ type: 'kick-scattered', to: toward(aim, direction, yield* steer(game, side, distance)) });
  const next = resolve?.(game, side);
  return (typeof next === 'string' ? next : next && (yield* next)) ?? 'kick-landing';
}

/** S7-3, S7-4: anywhere on the pitch beyond the kickers' own line. */
function inPlay({ rules: { pitch } }: Game, kicking: Side, square: Square): boolean {
  return onPitch(pitch, square) && !inOwnZone(pitch, kicking, square);
}

function whereToKick(game: Game, side: Side): Question<ActionOf<'kick'>> {
  const { pitch } = game.rules;
  const rule = cite(game, 'KICK-1');
  const middle = { type: 'kick', to: middleOfZone(pitch, other(side)) } as const;
  const question: Question<ActionOf<'kick'>> = {
    side,
    kind: 'kick',
    rule,
    prompt: 'Aim the kick-off.',
    offers: [{ action: middle, squares: () => squaresOf(pitch).filter((square) => inPlay(game, side, square)) }],
    default: middle,
    refuse(action) {
      if (action.type !== 'kick') return notAnAnswer(question, action);
      if (inPlay(game, side, action.to)) return null;
      return refusal(
        rule,
        `${show(action.to)} is not on the pitch beyond your own line, which is at x ${lineOf(pitch, side)}.`,
      );
    },
  };
  return question;
}

function* steer(game: Game, side: Side, distance: number): Rule<number> {
  for (const player of fielded(game.state, side)) {
    for (const skill of skillsOf(game, player).steersKick) {
      const steered = yield* skill.steersKick(game, player, distance);
      if (steered !== null) return steered;
    }
  }
  return distance;
}

/** KICK-3, KICK-4 */
export function* landKick(game: Game): Rule<Step> {
  const kicking = activeSide(game.state);
  const { landing } = game.state.ball;
  const staysIn = (square: Square): boolean => inPlay(game, kicking, square);
  const settled =
    landing && staysIn(landing) && ((yield* arrive(game, landing, 'kick')) || !(yield* bounce(game, landing, staysIn)));
  if (!settled) yield* touchback(game, other(kicking));
  yield* checkTouchdown(game);
  return game.state.scored ? 'drive-end' : 'turn-start';
}

/** KICK-5 */
function* touchback(game: Game, side: Side): Rule {
  game.emit({ type: 'touchback', side });
  const choices = fielded(game.state, side)
    .filter(canCatch)
    .map(({ id }) => ({ type: 'touchback', player: id }) as const);
  const [first] = choices;
  if (!first) return yield* putBallDown(game, side);
  const prompt = 'Touchback: give the ball to one of your standing players.';
  const { player } = yield* choose(game, { side, kind: 'touchback', rule: 'KICK-5', prompt, choices, default: first });
  game.emit({ type: 'ball-taken', player });
}

function* putBallDown(game: Game, side: Side): Rule {
  const { pitch } = game.rules;
  const free = (square: Square): boolean => inOwnZone(pitch, side, square) && !playerAt(game.state, square);
  const squares = squaresOf(pitch).filter(free);
  const middle = middleOfZone(pitch, side);
  const sample = { type: 'touchback', to: free(middle) ? middle : byFace(squares, 1) } as const;
  const { to } = yield* ask(game, {
    side,
    kind: 'touchback',
    rule: 'KICK-5',
    prompt: 'Touchback: nobody can hold the ball, so put it on an empty square where your team may set up.',
    offers: [{ action: sample, squares: () => squares.map(copySquare) }],
    default: sample,
    refuse: (action) =>
      action.type === 'touchback' && action.to && !action.player && free(action.to)
        ? null
        : refusal('KICK-5', 'Send a touchback whose `to` is an empty square where your team may set up.'),
  });
  game.emit({ type: 'ball-moved', to, flight: 'touchback' });
}
