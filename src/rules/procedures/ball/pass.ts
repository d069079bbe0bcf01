import { squaresOf } from '../../pitch/pitch.js';
import { BAND_NAMES, underRuler } from '../../pitch/range.js';
import { distance, neighbours, type Square } from '../../pitch/square.js';
import { choose, refusal } from '../../referee/ask.js';
import { net } from '../../referee/dice.js';
import type { Game, Offer, Refusal, Rule } from '../../referee/game.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { Action, ActionOf } from '../../state/actions.js';
import { DECLINE } from '../../state/actions.js';
import {
  canCatch,
  carrierOf,
  hasBall,
  hasTackleZone,
  opponentsOf,
  playerAt,
  playerOf,
  squareOf,
} from '../../state/board.js';
import type { EventOf, RollSource } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import { type Band, other } from '../../state/words.js';
import { dropBall } from '../harm/knock-down.js';
import { agilityTest } from '../rolls/agility.js';
import { neededFor, passes, rollTest } from '../rolls/test.js';
import { checkTouchdown } from '../touchdown.js';
import { type Manoeuvre, wrongAction } from '../turn/manoeuvre.js';
import { turnover } from '../turnover.js';
import { land, scatter, settleBall, throwIn } from './loose-ball.js';
import { bandShift, type Range, rangeOf, refuseRange } from './reach.js';

export interface Pass {
  readonly thrower: Player;
  readonly to: Square;
  /** Null for a pass that is not measured, and so cannot be intercepted (INT-4). */
  readonly range: Range | null;
  /** The player whose block it answers, if it is a Dump-Off. */
  readonly blocker?: Player;
  /** Set for a pass that is not his action. It is never a turnover. */
  readonly excused?: boolean;
}

export type Accuracy = EventOf<'pass-thrown'>['accuracy'];

const BAND_MODIFIERS: Record<Band, number> = { quick: +1, short: 0, long: -1, 'long-bomb': -2 };

export const passing: Manoeuvre<ActionOf<'pass'>> = {
  type: 'pass',
  actions: ['pass'],
  candidates(game, { player }) {
    const shift = bandShift(game, player);
    return passOffers(game, player, (to) => rangeOf(game, player, to, shift) !== null);
  },
  refuse: (game, activation, { to }) =>
    wrongAction(activation, passing, 'ACT-4') ??
    refuseThrower(game, activation.player) ??
    refuseRange(game, activation.player, to, bandShift(game, activation.player)),
  *perform(game, activation, { to }) {
    activation.over = true;
    yield* throwMeasuredPass(game, activation.player, to);
  },
};

export function refuseThrower(game: Game, player: Player): Refusal | null {
  if (!hasBall(game.state, player)) return refusal('ACT-4', `${player.id} does not have the ball.`);
  return hasTackleZone(player) ? null : refusal('MOVE-3', `${player.id} has lost his tackle zone, so he cannot pass.`);
}

/** A pass to each team-mate who could catch it, nearest first, and one to any square in reach. */
export function passOffers(game: Game, thrower: Player, inReach: (to: Square) => boolean): Offer<ActionOf<'pass'>>[] {
  if (!hasBall(game.state, thrower)) return [];
  const from = squareOf(thrower);
  const receivers = game.state[thrower.side].players
    .filter((mate) => canCatch(mate) && inReach(squareOf(mate)))
    .sort((a, b) => distance(from, squareOf(a)) - distance(from, squareOf(b)));
  const sample = receivers[0]?.at ?? neighbours(from).find(inReach);
  if (!sample) return [];
  return [
    ...receivers.map((mate) => ({
      action: { type: 'pass', to: squareOf(mate) } as const,
      name: { id: `pass:${mate.id}`, label: `Pass to ${mate.id}` },
    })),
    { action: { type: 'pass', to: sample }, squares: () => squaresOf(game.rules.pitch).filter(inReach) },
  ];
}

export function throwMeasuredPass(
  game: Game,
  thrower: Player,
  to: Square,
  source?: RollSource,
  blocker?: Player,
): Rule {
  const range = rangeOf(game, thrower, to, bandShift(game, thrower));
  if (!range) throw new Error(`${thrower.id} was allowed a pass that is out of range`);
  return throwPass(
    game,
    { thrower, to, range, blocker, excused: blocker !== undefined },
    rollToThrow(game, thrower, range.counted, source, blocker && 'SK-DUMP-OFF'),
  );
}

/** PASS-1, from the aim to the turnover check. */
export function* throwPass(game: Game, pass: Pass, roll: Rule<Accuracy>): Rule {
  const { thrower, to, range } = pass;
  game.emit({ type: 'pass-declared', player: thrower.id, to, ...range });
  for (const opponent of opponentsOf(game.state, thrower)) {
    for (const skill of skillsOf(game, opponent).whenOpponentPasses)
      yield* skill.whenOpponentPasses(game, opponent, pass);
  }

  if (yield* tryToIntercept(game, pass)) {
    if (!pass.excused) turnover(game, thrower.side, 'TO-5');
  } else if (isSetPiece(game, pass)) completeSetPiece(game, pass);
  else {
    const accuracy = yield* roll;
    game.emit({ type: 'pass-thrown', player: thrower.id, accuracy });
    yield* FLIGHTS[accuracy](game, pass);
  }
  yield* checkPossession(game, thrower, pass.excused);
}

/** The receiver may have left his square or his feet since it was declared, to stop a Pass Block. */
function isSetPiece(game: Game, { thrower, to }: Pass): boolean {
  const receiver = playerAt(game.state, to);
  return thrower.conditions.includes('cannot-miss') && receiver?.side === thrower.side && canCatch(receiver);
}

/** DM-11 */
function completeSetPiece(game: Game, { thrower, to }: Pass): void {
  game.emit({ type: 'pass-thrown', player: thrower.id, accuracy: 'accurate' });
  game.emit({ type: 'ball-moved', to, flight: 'pass' });
  const receiver = playerAt(game.state, to);
  if (receiver) game.emit({ type: 'ball-taken', player: receiver.id });
}

const FLIGHTS: Record<Accuracy, (game: Game, pass: Pass) => Rule> = {
  accurate: (game, { to }) => land(game, to, 'pass', { value: +1, because: 'an accurate pass' }),
  *inaccurate(game, { thrower, to }) {
    game.emit({ type: 'ball-moved', to, flight: 'pass' });
    const { at, exit } = yield* scatter(game, to);
    if (exit) return yield* throwIn(game, exit);
    const receiver = playerAt(game.state, to);
    if (receiver?.side === thrower.side) {
      for (const skill of skillsOf(game, receiver).whenPassScatters) yield* skill.whenPassScatters(game, receiver, at);
    }
    yield* land(game, at, 'scatter');
  },
  *fumbled(game, { thrower, excused }) {
    dropBall(game, thrower);
    if (!excused) turnover(game, thrower.side, 'TO-4');
    yield* settleBall(game);
  },
};

/** TO-2, TD-5: once a passed or handed-off ball has come to rest. */
export function* checkPossession(game: Game, thrower: Player, excused = false): Rule {
  if (!excused && carrierOf(game.state)?.side !== thrower.side) turnover(game, thrower.side, 'TO-2');
  yield* checkTouchdown(game);
}

/** PASS-5 to PASS-7 */
export function* rollToThrow(
  game: Game,
  player: Player,
  band: Band,
  source?: RollSource,
  noTeamReroll?: string,
): Rule<Accuracy> {
  const base = { value: BAND_MODIFIERS[band], because: `a ${BAND_NAMES[band]}` };
  const test = agilityTest(game, { for: 'pass', rule: 'PASS-5', player, at: squareOf(player), base, band });
  // A total of 1 is a fumble, however agile he is.
  test.target = Math.max(2, test.target);
  const die = yield* rollTest(game, { ...test, source, noTeamReroll });
  if (die >= neededFor(test)) return 'accurate';
  return die === 1 || die + net(test.modifiers) <= 1 ? 'fumbled' : 'inaccurate';
}

/** INT-1, INT-2 */
export function couldIntercept({ thrower, to, range }: Pass, square: Square): boolean {
  return range !== null && underRuler(squareOf(thrower), to, square);
}

/** INT-1 to INT-4. Returns whether an opponent now has the ball. */
function* tryToIntercept(game: Game, pass: Pass): Rule<boolean> {
  const { thrower } = pass;
  const eligible = opponentsOf(game.state, thrower).filter((it) => canCatch(it) && couldIntercept(pass, squareOf(it)));
  const answer = yield* choose<Action>(game, {
    side: other(thrower.side),
    kind: 'intercept',
    rule: 'INT-1',
    prompt: `${thrower.id} is passing. Try to intercept?`,
    choices: [...eligible.map(({ id }) => ({ type: 'intercept', player: id }) as const), DECLINE],
    default: DECLINE,
    explain: (action) =>
      action.type === 'intercept'
        ? refusal(
            'INT-2',
            `${action.player} cannot intercept: that takes a standing opponent under the ruler, between thrower and target.`,
          )
        : null,
  });
  if (answer.type !== 'intercept') return false;

  const player = playerOf(game.state, answer.player);
  const base = { value: -2, because: 'an interception' };
  const test = agilityTest(game, { for: 'intercept', rule: 'INT-3', player, at: squareOf(player), base });
  if (!(yield* passes(game, { ...test, noTeamReroll: 'RR-3' }))) return false;
  for (const skill of skillsOf(game, thrower).foilsInterception) {
    if (yield* skill.foilsInterception(game, thrower)) return false;
  }
  game.emit({ type: 'intercepted', player: player.id });
  game.emit({ type: 'ball-taken', player: player.id });
  return true;
}
