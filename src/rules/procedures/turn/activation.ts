import { declare, isDeclaration } from '../../plays/declarations.js';
import { put, useSkill } from '../../referee/ask.js';
import type { Game, Rule } from '../../referee/game.js';
import { skillsOf } from '../../skills/skill-book.js';
import type { Action } from '../../state/actions.js';
import { isStanding, turnIsOver } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import type { ActivationKind } from '../../state/words.js';
import { handingOff } from '../ball/hand-off.js';
import { passing } from '../ball/pass.js';
import { blocking } from '../blocking/blocking.js';
import { expire } from '../effects.js';
import { fouling } from '../harm/foul.js';
import { moving } from '../movement/moving.js';
import { passes } from '../rolls/test.js';
import { checkTouchdown } from '../touchdown.js';
import { grantSecondAction, isFitToAct } from './eligibility.js';
import type { Activation, Manoeuvre } from './manoeuvre.js';
import { pledgedManoeuvre } from './pledges.js';
import { WhatNext } from './what-next.js';

const STANDING_COST = 3;

/** TURN-3, TURN-4: one player's action, from its declaration to its end. */
export function* activate(game: Game, player: Player, as: ActivationKind): Rule {
  const activation: Activation = { player, as, squaresMoved: 0, blocked: false, over: false };
  game.emit({ type: 'activated', player: player.id, as });
  if (skillsOf(game, player).beforeAction.length > 0) yield* beforeAction(game, activation);
  if (!activation.over && !isStanding(player)) yield* standUp(game, player);

  while (!activation.over && isStanding(player) && !turnIsOver(game.state)) {
    const pledged = pledgedManoeuvre(game, player);
    const question = new WhatNext(game, activation, pledged ? [pledged] : manoeuvresOf(game, player));
    // With nothing left to do but stop, he is not asked.
    if (question.offers.length === 1) break;
    const action = (yield put(game, question)) as Action;
    if (action.type === 'end-activation') break;
    const manoeuvre = question.manoeuvreFor(action);
    if (manoeuvre) yield* manoeuvre.perform(game, activation, action);
    else if (isDeclaration(action)) yield* declare(game, question, action);
  }

  if (skillsOf(game, player).afterAction.length > 0) yield* afterAction(game, activation);
  expire(game, 'end-of-action');
  yield* checkTouchdown(game);
  game.emit({ type: 'activation-ended', player: player.id });
  crackWhip(game, player);
}

function* beforeAction(game: Game, activation: Activation): Rule {
  for (const skill of skillsOf(game, activation.player).beforeAction)
    if (!activation.over) yield* skill.beforeAction(game, activation);
}

function* afterAction(game: Game, activation: Activation): Rule {
  for (const skill of skillsOf(game, activation.player).afterAction) yield* skill.afterAction(game, activation);
}

/** SP-30 */
function crackWhip(game: Game, player: Player): void {
  const whip = game.state.effects.find((effect) => effect.condition === 'two-actions' && effect.player === player.id);
  if (whip) game.emit({ type: 'effect-ended', effect: whip });
  if (whip && !turnIsOver(game.state) && isFitToAct(player)) grantSecondAction(game, player, whip.rule);
}

/** MOVE-6, MOVE-7 */
function* standUp(game: Game, player: Player): Rule {
  const [spring] = skillsOf(game, player).standsUpFree;
  if (spring) useSkill(game, player, spring);
  else if (player.ma < STANDING_COST) {
    if (!(yield* passes(game, { player, for: 'stand-up', rule: 'MOVE-7', target: 4, modifiers: [] }))) return;
  }
  game.emit({ type: 'stood-up', player: player.id, cost: spring ? 0 : Math.min(STANDING_COST, player.ma) });
}

let commonManoeuvres: readonly Manoeuvre[] | undefined;

export function manoeuvresOf(game: Game, player: Player): readonly Manoeuvre[] {
  // Not at the top, since some of those files import this one.
  commonManoeuvres ??= [moving, blocking, passing, handingOff, fouling];
  const skills = skillsOf(game, player).manoeuvre;
  if (skills.length === 0) return commonManoeuvres;
  const own = skills.map((skill) => skill.manoeuvre);
  return [...commonManoeuvres.filter(({ type }) => !own.some((it) => it.type === type)), ...own];
}
