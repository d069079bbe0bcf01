import type { Moment } from '../../plays/card.js';
import { notAnAnswer, refusal } from '../../referee/ask.js';
import type { Game, Offer, Question, Refusal } from '../../referee/game.js';
import { type Option, offerForEach, StandingOffer } from '../../referee/options.js';
import type { Action, ActionOf } from '../../state/actions.js';
import { activeSide, findPlayer, playerOf, teamOf } from '../../state/board.js';
import { ACTIVATION_KINDS, type ActivationKind, type Side } from '../../state/words.js';
import { refuseCast, spellOffers } from '../spells/wizard.js';
import { kindFault, playerFault, refuseActivation } from './eligibility.js';

const END_TURN = new StandingOffer({ type: 'end-turn' });

class ActivationOffer extends StandingOffer<ActionOf<'activate'>> {
  readonly player = this.action.player;
  readonly as = this.action.as;
  readonly bit = bitsOf([this.as]);

  override option(): Option {
    return { id: this.id, label: this.label, action: { type: 'activate', player: this.player, as: this.as } };
  }
}

/** These are most of all the options that are ever listed. */
const activationsOf = offerForEach((player: string) =>
  ACTIVATION_KINDS.map((as) => new ActivationOffer({ type: 'activate', player, as })),
);

/** Kept between calls, as an array that grows leaves garbage. It holds only standing offers. */
const gathered: Offer[] = [];

/** A set of kinds, with a bit for each. */
function bitsOf(kinds: readonly ActivationKind[]): number {
  return kinds.reduce((bits, as) => bits | (1 << ACTIVATION_KINDS.indexOf(as)), 0);
}

/** The `turn` decision. */
export class WhoActs implements Question {
  readonly side: Side;
  readonly kind = 'turn';
  readonly rule = 'TURN-3';
  readonly prompt = 'Choose a player and his action, or end the turn.';
  readonly default = END_TURN.action;
  /** A card that is declared at this moment ends the turn. */
  readonly ending: Moment = { when: 'end-of-turn' };
  readonly #game: Game;
  readonly #begun: boolean;
  readonly #lastActor: string | null;
  #moments: Moment[] | undefined;

  constructor(game: Game) {
    const { state } = game;
    this.side = activeSide(state);
    this.#game = game;
    this.#begun = teamOf(state, this.side).declared.length > 0;
    this.#lastActor = state.lastActor;
  }

  get moments(): readonly Moment[] {
    if (this.#moments) return this.#moments;
    this.#moments = [{ when: 'own-turn' }, { when: 'before-action' }, this.ending];
    if (!this.#begun) this.#moments.push({ when: 'start-of-turn' });
    if (this.#lastActor)
      this.#moments.push({ when: 'after-action', player: playerOf(this.#game.state, this.#lastActor) });
    return this.#moments;
  }

  get offers(): Offer[] {
    const game = this.#game;
    const { players, declared, wizard } = teamOf(game.state, this.side);
    const taken = bitsOf(declared);
    let count = 0;
    for (const player of players) {
      if (playerFault(game, player)) continue;
      for (const offer of activationsOf(player.id))
        if (!kindFault(game, player, offer.as, (taken & offer.bit) !== 0)) gathered[count++] = offer;
    }
    gathered[count++] = END_TURN;
    const offers = gathered.slice(0, count);
    return wizard && !this.#begun ? offers.toSpliced(-1, 0, ...spellOffers(game, this.side)) : offers;
  }

  refuse(action: Action): Refusal | null {
    const game = this.#game;
    switch (action.type) {
      case 'activate': {
        const player = findPlayer(game.state, action.player);
        if (player?.side !== this.side) return refusal('TURN-3', `${this.side} has no player ${action.player}.`);
        return refuseActivation(game, player, action.as);
      }
      case 'end-turn':
        return null;
      case 'cast': {
        const late = 'A spell is cast before the first action of the turn, or just after the turn ends.';
        return refuseCast(game, this.side, action) ?? (this.#begun ? refusal('WIZ-2', late) : null);
      }
      default:
        return notAnAnswer(this, action);
    }
  }
}
