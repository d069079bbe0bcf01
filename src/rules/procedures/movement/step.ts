import type { Square } from '../../pitch/square.js';
import type { Moment } from '../../plays/card.js';
import { hasCardToPlay } from '../../plays/hand.js';
import { offerMoment, windowOpens } from '../../plays/window.js';
import { useSkill } from '../../referee/ask.js';
import type { Game, Rule } from '../../referee/game.js';
import { NOTHING_TO_PLAY, settled } from '../../referee/settled.js';
import { skillsOf } from '../../skills/skill-book.js';
import {
  ballLiesAt,
  canCatch,
  hasTackleZone,
  isMarked,
  isStanding,
  markers,
  playerAt,
  squareOf,
  turnIsOver,
} from '../../state/board.js';
import type { Motion } from '../../state/events.js';
import type { Player } from '../../state/state.js';
import { other } from '../../state/words.js';
import { settleBall } from '../ball/loose-ball.js';
import type { Blow } from '../harm/armour.js';
import { fell, hurt } from '../harm/knock-down.js';
import { agilityTest } from '../rolls/agility.js';
import { passes, type Test } from '../rolls/test.js';
import { carrierInEndZone, checkTouchdown } from '../touchdown.js';
import type { Run } from '../turn/manoeuvre.js';
import { turnover } from '../turnover.js';
import { movementLeft, RUSHES } from './allowance.js';
import { dodgeTest, mustDodge, rollDodge } from './dodge.js';

/** Walks a path to its end, unless something stops him on the way. */
export function walk(game: Game, run: Run, path: readonly Square[]): Rule {
  let taken = 0;
  for (const to of path) {
    if (isStopped(game, run)) break;
    const rest = setOff(game, run, to);
    taken++;
    if (rest) return taken === path.length ? rest : walkOn(game, run, rest, path.slice(taken));
  }
  return NOTHING_TO_PLAY;
}

function* walkOn(game: Game, run: Run, rest: Rule, path: readonly Square[]): Rule {
  yield* rest;
  for (const to of path) {
    // An opponent who reacted to an earlier step may now be in the way.
    if (isStopped(game, run) || playerAt(game.state, to)) return;
    yield* setOff(game, run, to) ?? NOTHING_TO_PLAY;
  }
}

function isStopped({ state }: Game, run: Run): boolean {
  return run.over || run.halted !== undefined || !isStanding(run.player) || turnIsOver(state);
}

/** Most steps take no roll and come to nothing, and are over at once. For any other it returns what is left to play. */
function setOff(game: Game, run: Run, to: Square): Rule | undefined {
  const { player } = run;
  const from = squareOf(player);
  const cost = run.free ? 0 : 1;
  if (isMarked(game.state, player) || cost > movementLeft(game, player))
    return step(game, run, to, markers(game.state, player, from), cost);
  game.emit({ type: 'moved', player: player.id, from, to, motion: 'step', cost });
  if (isEventful(game, player)) return enter(game, run, { from, leaving: [], fall: null });
  run.squaresMoved += 1;
  return undefined;
}

/** Whether `enter` has anything to do for a player who left nobody's tackle zone and kept his feet. */
function isEventful(game: Game, player: Player): boolean {
  const { state } = game;
  if (state.ball.bouncing || ballLiesAt(state, squareOf(player)) || carrierInEndZone(game)) return true;
  const foe = other(player.side);
  return hasCardToPlay(game, foe) && windowOpens(game, foe, [entryOf(player)]);
}

function entryOf(target: Player): Moment {
  return { when: 'opponent-enters-zone', target };
}

/** MOVE-9: one step, with its rolls in order. */
function* step(game: Game, run: Run, to: Square, leaving: Player[], cost: number): Rule {
  const { player } = run;
  const from = squareOf(player);
  const dodging = leaving.length > 0 && mustDodge(player);
  const watchers = run.busy ? leaving.filter((marker) => marker !== run.busy) : leaving;
  if (dodging && (yield* isHeld(game, run, watchers))) return;

  let fall = (yield* payFor(game, player, cost)) ? null : 'rush';
  let afterwards: (() => void) | undefined;
  if (!fall && dodging) {
    const dodge = yield* rollDodge(game, dodgeTest(game, player, leaving, to), watchers, run.free);
    afterwards = dodge.afterwards;
    if (!dodge.dodged && (yield* staysPut(game, player))) {
      run.over = true;
      afterwards?.();
      yield* settleBall(game);
      return yield* checkTouchdown(game);
    }
    if (!dodge.dodged) fall = 'dodge';
  }

  game.emit({ type: 'moved', player: player.id, from, to, motion: 'step', cost });
  afterwards?.();
  yield* enter(game, run, { from, leaving: watchers, fall });
}

/** What follows a step or a leap, once he is in the new square. `fall` is the roll that he failed, if any. */
export function* enter(
  game: Game,
  run: Run,
  { from, leaving, fall }: { from: Square; leaving: Player[]; fall: string | null },
): Rule {
  const { player } = run;
  run.squaresMoved += 1;
  const slips =
    !fall &&
    (yield* offerMoment(game, other(player.side), entryOf(player), () => `${player.id} has entered your tackle zone.`));
  if (fall || slips) {
    // DM-1: a slip has no armour roll.
    const turnoverRule = run.free ? null : undefined;
    const blow: Blow = fall ? { cause: fall, turnoverRule } : { cause: 'banana-skin', skips: 'armour', turnoverRule };
    disturbBall(game, player);
    fell(game, player, blow);
    yield* hurt(game, player, blow);
  } else {
    if (leaving.length > 0) yield* chase(game, run, leaving, from);
    if (!game.state.ball.bouncing && ballLiesAt(game.state, squareOf(player))) yield* pickUp(game, player);
  }
  yield* settleBall(game);
  yield* checkTouchdown(game);
}

export function* isHeld(game: Game, run: Run, leaving: readonly Player[]): Rule<boolean> {
  for (const marker of leaving) {
    for (const skill of skillsOf(game, marker).holdsLeaver) {
      const held = yield* skill.holdsLeaver(game, marker, run);
      if (held) run.halted = skill.rule;
      if (held !== null) return held;
    }
  }
  return false;
}

function* chase(game: Game, leaver: Run, leaving: readonly Player[], vacated: Square): Rule {
  for (const marker of leaving) {
    if (!hasTackleZone(marker) || playerAt(game.state, vacated)) continue;
    for (const skill of skillsOf(game, marker).chasesLeaver) {
      if (yield* skill.chasesLeaver(game, marker, leaver, vacated)) return;
    }
  }
}

function* staysPut(game: Game, player: Player): Rule<boolean> {
  for (const skill of skillsOf(game, player).survivesDodge) if (yield* skill.survivesDodge(game, player)) return true;
  return false;
}

/** MOVE-8, WEA-6 */
export function rushTest(game: Game, player: Player): Test {
  const modifiers = game.state.weather === 'blizzard' ? [{ rule: 'WEA-6', value: -1, because: 'the blizzard' }] : [];
  return { player, for: 'rush', rule: 'MOVE-8', target: 2, modifiers };
}

/** Rushes for each point of a cost that his MA does not cover. Returns whether he keeps his feet. */
export function payFor(game: Game, player: Player, cost: number): Rule<boolean> {
  const left = movementLeft(game, player);
  return cost > Math.max(0, left) ? rushFor(game, player, cost, left) : settled(true);
}

function* rushFor(game: Game, player: Player, cost: number, left: number): Rule<boolean> {
  for (let rush = Math.max(0, -left) + 1; rush <= cost - left; rush++) {
    if (rush > RUSHES) for (const skill of skillsOf(game, player).extraRushes) useSkill(game, player, skill);
    if (!(yield* passes(game, rushTest(game, player)))) return false;
  }
  return true;
}

export function pickUpTest(game: Game, player: Player, at: Square): Test {
  return agilityTest(game, { for: 'pick-up', rule: 'MOVE-10', player, at, base: { value: +1, because: 'a pick-up' } });
}

/** MOVE-10, MOVE-11 */
function* pickUp(game: Game, player: Player): Rule {
  if (!canCatch(player)) return disturbBall(game, player);
  if (yield* passes(game, pickUpTest(game, player, squareOf(player))))
    return game.emit({ type: 'ball-taken', player: player.id });
  disturbBall(game, player);
  turnover(game, player.side, 'TO-3');
}

/** Moves a player for free, with no dodge and no pick-up. */
export function shift(game: Game, player: Player, to: Square, motion: Motion): void {
  game.emit({ type: 'moved', player: player.id, from: squareOf(player), to, motion, cost: 0 });
  disturbBall(game, player);
}

/** MOVE-12 */
export function disturbBall(game: Game, player: Player): void {
  const from = squareOf(player);
  if (ballLiesAt(game.state, from) && !game.state.ball.bouncing) game.emit({ type: 'ball-loosed', from });
}
