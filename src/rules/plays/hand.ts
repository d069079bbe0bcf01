/** What a side holds, and what it would cost to declare. */

import { startEffect } from '../procedures/effects.js';
import { lenderOf, nextTeamReroll } from '../procedures/rolls/rerolls.js';
import type { Game, Refusal } from '../referee/game.js';
import { isTurnOf, teamOf } from '../state/board.js';
import type { PlayOptions } from '../state/options.js';
import type { Price, Side } from '../state/words.js';
import type { Card } from './card.js';
import { definedPlay } from './defined-play.js';

const playbooks = new WeakMap<PlayOptions, readonly Card[]>();

/** SP-6, SP-7: the plays that this match allows. */
export function playbook({ state, rules }: Pick<Game, 'state' | 'rules'>): readonly Card[] {
  const options = state.options.specialPlays;
  let plays = playbooks.get(options);
  if (!plays) {
    const all =
      options.allowance === 'off' ? [] : [...rules.plays, ...options.custom.map((play) => definedPlay(play, 'SP-7'))];
    plays = all.filter(({ id }) => !options.banned.includes(id));
    playbooks.set(options, plays);
  }
  return plays;
}

export interface Hand {
  readonly measures: readonly Card[];
  /** Whether or not the side can pay for one now. */
  readonly plays: readonly Card[];
}

const NO_CARDS: readonly Card[] = [];

/** Whether it has a card that it could pay for now. That is public, and at most decisions it is all that need be asked. */
export function hasCardToPlay(game: Game, side: Side): boolean {
  const { measureHeld, playsHeld } = teamOf(game.state, side);
  return measureHeld || ((playsHeld > 0 || isOpen(game)) && !refusePayment(game, side));
}

/** What a side could declare, for all that its opponent knows. */
export function possibleHand(game: Game, side: Side): Hand {
  const { measureHeld, playsHeld } = teamOf(game.state, side);
  const hasPlay = playsHeld > 0 || isOpen(game);
  return {
    measures: measureHeld ? game.rules.measures : NO_CARDS,
    plays: hasPlay && isTurnOf(game.state, side) ? playbook(game) : NO_CARDS,
  };
}

/** What it really could. */
export function heldHand(game: Game, side: Side): Hand {
  const { measures, plays } = possibleHand(game, side);
  const { desperateMeasure, specialPlays = [] } = teamOf(game.state, side);
  return {
    measures: measures.length === 0 ? measures : measures.filter(({ id }) => id === desperateMeasure),
    plays: plays.length === 0 || isOpen(game) ? plays : picked(plays, specialPlays),
  };
}

const picks = new WeakMap<readonly string[], { from: readonly Card[]; cards: readonly Card[] }>();

/** A side's list of plays is replaced when it changes, so the cards for a list need be looked up only once. */
function picked(from: readonly Card[], ids: readonly string[]): readonly Card[] {
  const known = picks.get(ids);
  if (known?.from === from) return known.cards;
  const cards = from.filter(({ id }) => ids.includes(id));
  picks.set(ids, { from, cards });
  return cards;
}

function isOpen({ state }: Game): boolean {
  return state.options.specialPlays.allowance === 'open';
}

export function holdsPlay(game: Game, side: Side, id: string): boolean {
  return isOpen(game) || (game.state[side].specialPlays?.includes(id) ?? false);
}

const OUT_OF_TURN = { rule: 'SP-2', detail: "A Special Play is declared in the team's own turn." };
const ATTEMPTED = { rule: 'SP-6', detail: 'The open system allows one attempt a turn.' };
const REROLL_SPENT = { rule: 'SP-2', detail: "A Special Play costs the turn's one team re-roll, which is spent." };
const NO_REROLL = { rule: 'SP-2', detail: 'A Special Play costs a team re-roll, and the team has none.' };

/** SP-2, SP-5, SP-6 */
export function refusePayment(game: Game, side: Side): Refusal | null {
  const { state } = game;
  if (!isTurnOf(state, side)) return OUT_OF_TURN;
  const team = teamOf(state, side);
  if (team.conditions.includes('play-attempted')) return ATTEMPTED;
  if (state.options.specialPlays.cost === 'free') return null;
  if (team.rerollUsed) return REROLL_SPENT;
  return team.rerolls > 0 || lenderOf(game, side, false) ? null : NO_REROLL;
}

/** A coach who never spends his Leader's re-roll on dice may still pay with it, if he has no other. */
function rerollToPayWith(game: Game, side: Side): ReturnType<typeof nextTeamReroll> {
  return nextTeamReroll(game, side) ?? nextTeamReroll(game, side, false);
}

export function priceOf(game: Game, side: Side): Price {
  if (game.state.options.specialPlays.cost === 'free') return 'free';
  return rerollToPayWith(game, side)?.skill ? 'leader-reroll' : 'team-reroll';
}

export function pay(game: Game, side: Side): void {
  const { cost, allowance } = game.state.options.specialPlays;
  if (cost !== 'free') rerollToPayWith(game, side)?.take();
  if (allowance === 'open')
    startEffect(game, { condition: 'play-attempted', side, until: 'end-of-turn', rule: 'SP-6' });
}

/** SP-3 */
export function neededForPlay({ state }: Game, side: Side, { race }: Card): number {
  return race === undefined || race === state[side].race ? 4 : 6;
}
