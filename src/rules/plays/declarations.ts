/** When a side may declare a card, how a declaration is judged, and how it is played. */

import { same } from '../pitch/square.js';
import { startEffect } from '../procedures/effects.js';
import { checkTouchdown } from '../procedures/touchdown.js';
import { refusal } from '../referee/ask.js';
import { rollAtLeast } from '../referee/dice.js';
import type { Game, Question, Refusal, Rule } from '../referee/game.js';
import type { Action } from '../state/actions.js';
import type { Condition, Duration } from '../state/effect.js';
import type { Side } from '../state/words.js';
import { type Aim, type Card, type Declaration, type Moment, mayPerform, type Timing, type Use } from './card.js';
import {
  hasCardToPlay,
  heldHand,
  holdsPlay,
  neededForPlay,
  pay,
  playbook,
  possibleHand,
  refusePayment,
} from './hand.js';

type UsesOf = (card: Card) => Use[];
type Asked = Pick<Question, 'side' | 'moments'>;

const PHRASES: Record<Timing, string> = {
  'pre-match': 'before the match',
  'any-time': 'at any decision of yours',
  'start-of-turn': 'at the start of your turn, before any action',
  'own-turn': 'at any time in your turn',
  'before-action': "just before a player's action",
  'after-action': "just after a player's action",
  'end-of-turn': 'in place of ending your turn',
  'before-block': "in a player's action, just before his block",
  'before-pass': "in a player's action, just before his pass",
  'after-block-dice': 'just after your block dice',
  'failed-roll': 'on a roll of your turn that could cause a turnover',
  'opponent-enters-zone': 'when an opponent steps or leaps into one of your tackle zones',
  'opponent-attacks': 'when an opponent has named the target of a block or foul',
  'opponent-scores': 'when an opponent scores',
};

export function whenDeclared(when: Timing): string {
  return PHRASES[when];
}

export function isDeclaration(action: Action): action is Declaration {
  const { type } = action;
  return type === 'special-play' || type === 'desperate-measure';
}

export function momentOf({ moments = [] }: Asked, { when }: Card): Moment | undefined {
  return when === 'any-time' ? { when } : moments.find((moment) => moment.when === when);
}

export function usesOf(game: Game, asked: Asked, card: Card): Use[] {
  const moment = momentOf(asked, card);
  return moment ? card.uses(game, asked.side, moment) : [];
}

/**
 * DM-13: whether the match pauses for these moments. A pause that came only with the right card would give that card
 * away, so it comes whenever any card that the side might hold could be used.
 */
export function mayDeclare(game: Game, side: Side, moments: readonly Moment[]): boolean {
  if (!hasCardToPlay(game, side)) return false;
  const { measures, plays } = game.keepsSecrets ? possibleHand(game, side) : heldHand(game, side);
  for (const moment of moments) {
    for (const card of measures) if (card.when === moment.when && card.uses(game, side, moment).length > 0) return true;
    for (const card of plays)
      if (card.when === moment.when && !refusePayment(game, side) && card.uses(game, side, moment).length > 0)
        return true;
  }
  return false;
}

function cardOf(game: Game, side: Side, action: Declaration): Card | Refusal {
  if (action.type === 'desperate-measure') {
    const card = heldHand(game, side).measures.find(({ id }) => id === action.measure);
    return card ?? refusal('DM-0', `The team does not hold the Desperate Measure ${action.measure}.`);
  }
  const card = playbook(game).find(({ id }) => id === action.play);
  if (!card) return refusal('SP-6', `${action.play} is not among this match's Special Plays.`);
  if (!holdsPlay(game, side, card.id))
    return refusal('SP-1', `The team has not picked ${action.play}, or has attempted it already.`);
  return refusePayment(game, side) ?? card;
}

export function judge(game: Game, asked: Asked, action: Declaration, uses: UsesOf): { card: Card; aim: Aim } | Refusal {
  const card = cardOf(game, asked.side, action);
  if ('detail' in card) return card;
  const moment = momentOf(asked, card);
  if (!moment) return refusal(card.rule, `${card.name} is declared ${whenDeclared(card.when)}.`);

  const given: Aim = action;
  const fitting = uses(card).filter((use) => fits(given, use));
  const listed = fitting.filter(({ unlisted }) => !unlisted);
  const [use, rival] = listed.length > 0 ? listed : fitting;
  const isClear = !rival && fitting.every(({ upshot }) => upshot === use?.upshot);
  if (use && isClear && (given.to || !use.squares))
    return { card, aim: { ...use.aim, ...(given.to && { to: given.to }) } };
  if (use) return refusal(card.rule, `${card.name} can be used in several ways here. Say which, as its options do.`);

  const involved = [given.player ?? moment.player?.id, given.target];
  const bigGuy = game.state[asked.side].players.find((it) => involved.includes(it.id) && !mayPerform(game, it));
  if (bigGuy && action.type === 'special-play')
    return refusal('SP-4', `${bigGuy.id} is a Big Guy, and cannot use a Special Play.`);
  return refusal(card.rule, `${card.name} cannot be used like that now. ${card.summary}`);
}

/** A field may be left out where only one use fits the rest. */
function fits({ player, target, characteristic, skill, to }: Aim, { aim, squares }: Use): boolean {
  if ((player && player !== aim.player) || (target && target !== aim.target)) return false;
  if ((characteristic && characteristic !== aim.characteristic) || (skill && skill !== aim.skill)) return false;
  return !to || same(to, aim.to ?? null) || (squares?.().some((square) => same(square, to)) ?? false);
}

export function accepted(game: Game, asked: Asked, action: Declaration): { card: Card; aim: Aim } {
  const judged = judge(game, asked, action, (card) => usesOf(game, asked, card));
  if ('detail' in judged) throw new Error(`a declaration was accepted, though ${judged.detail}`);
  return judged;
}

/** Reveals a card and plays it. */
export function* declare(game: Game, asked: Asked, action: Declaration): Rule {
  const { side } = asked;
  const { card, aim } = accepted(game, asked, action);
  const moment = momentOf(asked, card) ?? { when: card.when };
  const isPlay = action.type === 'special-play';
  const facts = { side, rule: card.rule, ...aim };
  game.emit(
    isPlay
      ? { type: 'play-declared', play: card.id, ...facts }
      : { type: 'measure-declared', measure: card.id, ...facts },
  );

  moment.outcome = !isPlay || (yield* attempt(game, side, card)) ? 'worked' : 'failed';
  if (moment.outcome === 'failed') return card.fail?.(game, side);
  bind(game, side, card, aim);
  const taking = card.take?.(game, side, aim);
  if (taking) yield* taking;
  // A card may have set the ball rolling. One that answers a roll or a step leaves the check to the rule that asked.
  if (asked.moments?.some(({ when }) => when === 'own-turn')) yield* checkTouchdown(game);
}

/** SP-2, SP-3. This roll is never re-rolled. */
function attempt(game: Game, side: Side, card: Card): Rule<boolean> {
  pay(game, side);
  const source = { kind: 'special-play', id: card.id } as const;
  return rollAtLeast(game, {
    for: 'special-play',
    rule: 'SP-3',
    side,
    needed: neededForPlay(game, side, card),
    source,
  });
}

/** A card that is declared just before something commits its player to doing that next, or nothing. */
function bind(game: Game, side: Side, { when, rule }: Card, { player, target }: Aim): void {
  const commit = (condition: Condition, until: Duration, on?: string): void =>
    startEffect(game, { condition, side, player, until, rule, ...(on && { target: on }) });
  if (when === 'before-action') commit('acts-next', 'end-of-action');
  if (when === 'before-block') commit('blocks-next', 'end-of-block', target);
  if (when === 'before-pass') commit('passes-next', 'end-of-action', target);
}
