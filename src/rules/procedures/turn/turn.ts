import type { Moment } from '../../plays/card.js';
import { insist, notAnAnswer, refusal } from '../../referee/ask.js';
import type { Game, Offer, Question, Rule } from '../../referee/game.js';
import { standingOffer } from '../../referee/options.js';
import type { ActionOf } from '../../state/actions.js';
import { activeSide, findPlayer, playerOf, teamOf, turnIsOver } from '../../state/board.js';
import { ACTIVATION_KINDS, other, type Side, type Step } from '../../state/words.js';
import { countDown, expire } from '../effects.js';
import { cast, offerSpellAfterTurn, refuseCast, spellOffers } from '../spells/wizard.js';
import { checkHeldScore, halfIsOver, hasTurnsLeft } from '../touchdown.js';
import { activate } from './activation.js';
import { kindFault, playerFault, refuseActivation } from './eligibility.js';

const END_TURN = standingOffer(() => ({ type: 'end-turn' }) as const);
/** The ids that a player can have: two sides, and numbers of two digits. */
const SHIRTS = 200;

/** TURN-1, TURN-2. The kickers are active until the kick lands, so the receivers go first. */
export function nextTurn(game: Game): Step {
  const last = activeSide(game.state);
  const side = hasTurnsLeft(game, other(last)) ? other(last) : last;
  const dazzled = game.state.effects.find((effect) => effect.condition === 'misses-turn' && effect.side === side);
  if (!dazzled) return startTurn(game, side, false);

  // SP-14
  game.emit({ type: 'effect-ended', effect: dazzled });
  game.emit({ type: 'turn-missed', side, turn: game.state[side].turn + 1, rule: dazzled.rule });
  return halfIsOver(game) ? 'drive-end' : 'turn-start';
}

export function startTurn(game: Game, side: Side, bonus: boolean): Step {
  const team = game.state[side];
  game.emit({ type: 'turn-started', side, turn: team.turn + (bonus ? 0 : 1), bonus });
  countDown(game, side);
  // S7-9
  for (const { id, status } of team.players)
    if (status === 'stunned') game.emit({ type: 'turned-face-up', player: id });
  return 'turn';
}

/** One activation, a spell, a card, or the coach's end to the turn. */
export function* playTurn(game: Game): Rule<Step> {
  const ending: Moment = { when: 'end-of-turn' };
  const action = yield* insist(game, whoActs(game, ending));
  if (action.type === 'activate') yield* activate(game, playerOf(game.state, action.player), action.as);
  if (action.type === 'cast') yield* cast(game, activeSide(game.state), action);
  return action.type === 'end-turn' || ending.outcome || turnIsOver(game.state) ? 'turn-end' : 'turn';
}

export function* endTurn(game: Game): Rule<Step> {
  const { bonusTurn } = game.state;
  const side = activeSide(game.state);
  checkHeldScore(game, side);
  game.emit({ type: 'turn-ended', side });
  expire(game, 'end-of-turn');
  yield* offerSpellAfterTurn(game, side);
  if (bonusTurn) return 'kick-landing';
  return game.state.scored || halfIsOver(game) ? 'drive-end' : 'turn-start';
}

const activations = new Map<string, readonly Offer<ActionOf<'activate'>>[]>();

/** These are most of all the options that are ever listed, so each player's are made and named once. */
function activationsOf(player: string): readonly Offer<ActionOf<'activate'>>[] {
  let offers = activations.get(player);
  if (!offers) {
    offers = ACTIVATION_KINDS.map((as) => standingOffer(() => ({ type: 'activate', player, as }) as const));
    // Only a made-up state can hold more ids than there are shirts.
    if (activations.size < SHIRTS) activations.set(player, offers);
  }
  return offers;
}

function whoActs(game: Game, ending: Moment): Question {
  const side = activeSide(game.state);
  const offers: Offer[] = [];
  const team = teamOf(game.state, side);
  for (const player of team.players) {
    if (playerFault(game, player)) continue;
    for (const offer of activationsOf(player.id)) if (!kindFault(game, player, offer.action.as)) offers.push(offer);
  }
  const begun = team.declared.length > 0;
  if (!begun && team.wizard) offers.push(...spellOffers(game, side));
  offers.push(END_TURN);

  const { lastActor } = game.state;
  const moments: Moment[] = [{ when: 'own-turn' }, { when: 'before-action' }, ending];
  if (!begun) moments.push({ when: 'start-of-turn' });
  if (lastActor) moments.push({ when: 'after-action', player: playerOf(game.state, lastActor) });

  const question: Question = {
    side,
    kind: 'turn',
    rule: 'TURN-3',
    prompt: 'Choose a player and his action, or end the turn.',
    moments,
    offers,
    default: END_TURN.action,
    refuse(action) {
      if (action.type === 'end-turn') return null;
      if (action.type === 'cast') {
        const late = begun
          ? refusal('WIZ-2', 'A spell is cast before the first action of the turn, or just after the turn ends.')
          : null;
        return refuseCast(game, side, action) ?? late;
      }
      if (action.type !== 'activate') return notAnAnswer(question, action);
      const player = findPlayer(game.state, action.player);
      if (player?.side !== side) return refusal('TURN-3', `${side} has no player ${action.player}.`);
      return refuseActivation(game, player, action.as);
    },
  };
  return question;
}
