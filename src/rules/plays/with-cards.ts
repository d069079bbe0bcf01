import type { Game, Offer, Question, Refusal } from '../referee/game.js';
import type { Action } from '../state/actions.js';
import type { Card, Declaration, Use } from './card.js';
import { accepted, isDeclaration, judge, momentOf, usesOf } from './declarations.js';
import { hasCardToPlay, heldHand, neededForPlay, priceOf, refusePayment } from './hand.js';

/**
 * A question with the side's own cards among its offers. Nothing that its opponent sees is changed. Under the open
 * system there are hundreds of uses, so each card's are worked out once, and only when someone asks.
 */
export class WithCards implements Question {
  readonly side: Question['side'];
  readonly kind: Question['kind'];
  readonly #game: Game;
  readonly #bare: Question;
  #offers: readonly Offer[] | undefined;
  #uses: Map<Card, Use[]> | undefined;

  constructor(game: Game, bare: Question) {
    this.side = bare.side;
    this.kind = bare.kind;
    this.#game = game;
    this.#bare = bare;
  }

  get rule(): Question['rule'] {
    return this.#bare.rule;
  }

  get prompt(): Question['prompt'] {
    return this.#bare.prompt;
  }

  get about(): Question['about'] {
    return this.#bare.about;
  }

  get accepts(): Question['accepts'] {
    return this.#bare.accepts;
  }

  get dice(): Question['dice'] {
    return this.#bare.dice;
  }

  get topics(): Question['topics'] {
    return this.#bare.topics;
  }

  get moments(): Question['moments'] {
    return this.#bare.moments;
  }

  get default(): Question['default'] {
    return this.#bare.default;
  }

  get offers(): readonly Offer[] {
    this.#offers ??= hasCardToPlay(this.#game, this.side) ? this.#listed() : this.#bare.offers;
    return this.#offers;
  }

  refuse(action: Action): Refusal | null {
    if (!isDeclaration(action)) return this.#bare.refuse(action);
    const judged = judge(this.#game, this, action, (card) => this.#usesOf(card));
    return 'detail' in judged ? judged : null;
  }

  resolve(action: Action): Action {
    if (isDeclaration(action)) return { ...action, ...accepted(this.#game, this, action).aim };
    return this.#bare.resolve?.(action) ?? action;
  }

  #usesOf(card: Card): Use[] {
    this.#uses ??= new Map();
    const uses = this.#uses.get(card) ?? usesOf(this.#game, this, card);
    this.#uses.set(card, uses);
    return uses;
  }

  #listed(): readonly Offer[] {
    const { side } = this;
    const { measures, plays } = heldHand(this.#game, side);
    let offers = this.#bare.offers;
    for (const card of measures) if (momentOf(this, card)) offers = this.#with(offers, card, 'desperate-measure');
    for (const card of plays)
      if (momentOf(this, card) && !refusePayment(this.#game, side)) offers = this.#with(offers, card, 'special-play');
    return offers;
  }

  #with(offers: readonly Offer[], held: Card, type: Declaration['type']): readonly Offer[] {
    const { id, name, summary } = held;
    const isPlay = type === 'special-play';
    const card = isPlay
      ? { name, summary, price: priceOf(this.#game, this.side), needed: neededForPlay(this.#game, this.side, held) }
      : { name, summary };
    const all = [...offers];
    for (const { aim, squares, unlisted } of this.#usesOf(held))
      if (!unlisted)
        all.push({ action: isPlay ? { type, play: id, ...aim } : { type, measure: id, ...aim }, squares, card });
    return all;
  }
}
