import type { Moment } from '../../plays/card.js';
import { notAnAnswer, refusal } from '../../referee/ask.js';
import type { Game, Offer, Question, Refusal } from '../../referee/game.js';
import { StandingOffer } from '../../referee/options.js';
import type { Action } from '../../state/actions.js';
import type { Side } from '../../state/words.js';
import { type Activation, allows, type Manoeuvre } from './manoeuvre.js';
import { activationMoments } from './pledges.js';

const END_ACTIVATION = new StandingOffer({ type: 'end-activation' });

/** The `activation` decision. */
export class WhatNext implements Question {
  readonly side: Side;
  readonly kind = 'activation';
  readonly rule = 'TURN-3';
  readonly default = END_ACTIVATION.action;
  readonly offers: readonly Offer[];
  readonly #game: Game;
  readonly #activation: Activation;
  readonly #manoeuvres: readonly Manoeuvre[];
  #moments: readonly Moment[] | undefined;

  constructor(game: Game, activation: Activation, manoeuvres: readonly Manoeuvre[]) {
    this.side = activation.player.side;
    this.#game = game;
    this.#activation = activation;
    this.#manoeuvres = manoeuvres;
    const { as } = activation;
    const offers: Offer[] = [];
    for (const manoeuvre of manoeuvres) {
      if (!allows(manoeuvre, as)) continue;
      // What is offered is what is accepted, since one judge decides both.
      for (const offer of manoeuvre.candidates(game, activation))
        if (!manoeuvre.refuse(game, activation, offer.action)) offers.push(offer);
    }
    offers.push(END_ACTIVATION);
    this.offers = offers;
  }

  get about(): string {
    return this.#activation.player.id;
  }

  get prompt(): string {
    return `What does ${this.about} do in his ${this.#activation.as} action?`;
  }

  get moments(): readonly Moment[] {
    this.#moments ??= activationMoments(this.#game, this.#activation, this.offers);
    return this.#moments;
  }

  manoeuvreFor({ type }: Action): Manoeuvre | undefined {
    return this.#manoeuvres.find((each) => each.type === type);
  }

  refuse(action: Action): Refusal | null {
    const { type } = action;
    if (type === 'end-activation') return null;
    if (type === 'activate' || type === 'end-turn')
      return refusal('TURN-3', `${this.about} is still acting. Send end-activation first.`);
    const manoeuvre = this.manoeuvreFor(action);
    return manoeuvre ? manoeuvre.refuse(this.#game, this.#activation, action) : notAnAnswer(this, action);
  }

  resolve(action: Action): Action {
    return this.manoeuvreFor(action)?.resolve?.(this.#game, this.#activation, action) ?? action;
  }
}
