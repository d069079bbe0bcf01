import { ask, notAnAnswer, refusal, useSkill } from '../../referee/ask.js';
import type { Game, Offer, Question, Refusal, Rule } from '../../referee/game.js';
import { standingOffer } from '../../referee/options.js';
import { can, skillsWith } from '../../skills/skill-book.js';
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
import { carrierInEndZone, checkTouchdown } from '../touchdown.js';
import { grantSecondAction, isFitToAct } from './eligibility.js';
import type { Activation, Manoeuvre } from './manoeuvre.js';
import { activationMoments, pledgedManoeuvre } from './pledges.js';

const END_ACTIVATION = standingOffer(() => ({ type: 'end-activation' }) as const);
const STANDING_COST = 3;

/** TURN-3, TURN-4: one player's action, from its declaration to its end. */
export function* activate(game: Game, player: Player, as: ActivationKind): Rule {
  const activation: Activation = { player, as, squaresMoved: 0, blocked: false, over: false };
  game.emit({ type: 'activated', player: player.id, as });
  if (can(game, player, 'beforeAction')) yield* beforeAction(game, activation);
  if (!activation.over && !isStanding(player)) yield* standUp(game, player);

  while (!activation.over && isStanding(player) && !turnIsOver(game.state)) {
    const pledged = pledgedManoeuvre(game, player);
    const manoeuvres = pledged ? [pledged] : manoeuvresOf(game, player);
    const action = yield* ask(game, whatNext(game, activation, manoeuvres));
    if (action.type === 'end-activation') break;
    // A card has no manoeuvre: it was played as it was declared.
    const manoeuvre = manoeuvreFor(manoeuvres, action);
    if (manoeuvre) yield* manoeuvre.perform(game, activation, action);
  }

  if (can(game, player, 'afterAction')) yield* afterAction(game, activation);
  expire(game, 'end-of-action');
  if (carrierInEndZone(game)) yield* checkTouchdown(game);
  game.emit({ type: 'activation-ended', player: player.id });
  crackWhip(game, player);
}

function* beforeAction(game: Game, activation: Activation): Rule {
  for (const skill of skillsWith(game, activation.player, 'beforeAction'))
    if (!activation.over) yield* skill.beforeAction(game, activation);
}

function* afterAction(game: Game, activation: Activation): Rule {
  for (const skill of skillsWith(game, activation.player, 'afterAction')) yield* skill.afterAction(game, activation);
}

/** SP-30 */
function crackWhip(game: Game, player: Player): void {
  const whip = game.state.effects.find((effect) => effect.condition === 'two-actions' && effect.player === player.id);
  if (whip) game.emit({ type: 'effect-ended', effect: whip });
  if (whip && !turnIsOver(game.state) && isFitToAct(player)) grantSecondAction(game, player, whip.rule);
}

/** MOVE-6, MOVE-7 */
function* standUp(game: Game, player: Player): Rule {
  const [spring] = skillsWith(game, player, 'standsUpFree');
  if (spring) useSkill(game, player, spring);
  else if (player.ma < STANDING_COST) {
    if (!(yield* passes(game, { player, for: 'stand-up', rule: 'MOVE-7', target: 4, modifiers: [] }))) return;
  }
  game.emit({ type: 'stood-up', player: player.id, cost: spring ? 0 : Math.min(STANDING_COST, player.ma) });
}

export function manoeuvresOf(game: Game, player: Player): Manoeuvre[] {
  const common: Manoeuvre[] = [moving, blocking, passing, handingOff, fouling];
  const skills = skillsWith(game, player, 'manoeuvre');
  if (skills.length === 0) return common;
  const own = skills.map((skill) => skill.manoeuvre);
  return [...common.filter(({ type }) => !own.some((it) => it.type === type)), ...own];
}

function manoeuvreFor(manoeuvres: readonly Manoeuvre[], { type }: Action): Manoeuvre | undefined {
  return manoeuvres.find((each) => each.type === type);
}

function whatNext(game: Game, activation: Activation, manoeuvres: Manoeuvre[]): Question {
  const { player, as } = activation;
  const offers: Offer[] = [];
  for (const manoeuvre of manoeuvres) {
    if (!manoeuvre.actions.some((kind) => kind === as)) continue;
    // What is offered is what is accepted, since one judge decides both.
    for (const offer of manoeuvre.candidates(game, activation))
      if (!manoeuvre.refuse(game, activation, offer.action)) offers.push(offer);
  }
  offers.push(END_ACTIVATION);

  const question: Question = {
    side: player.side,
    kind: 'activation',
    rule: 'TURN-3',
    prompt: `What does ${player.id} do in his ${as} action?`,
    about: player.id,
    moments: activationMoments(game, activation, offers),
    offers,
    default: END_ACTIVATION.action,
    refuse(action): Refusal | null {
      if (action.type === 'end-activation') return null;
      if (action.type === 'activate' || action.type === 'end-turn') {
        return refusal('TURN-3', `${player.id} is still acting. Send end-activation first.`);
      }
      const manoeuvre = manoeuvreFor(manoeuvres, action);
      return manoeuvre ? manoeuvre.refuse(game, activation, action) : notAnAnswer(question, action);
    },
    resolve: (action) => manoeuvreFor(manoeuvres, action)?.resolve?.(game, activation, action) ?? action,
  };
  return question;
}
