import { BOTS, type Bot } from '../analysis/bots.js';
import { announce, type Decision, decisionOf, type Option, optionsOf } from '../rules/referee/options.js';
import type { Dice, Referee } from '../rules/referee/referee.js';
import { withoutHand } from '../rules/referee/restore.js';
import type { Action } from '../rules/state/actions.js';
import { copyAction, copyData, detach } from '../rules/state/copies.js';
import type { Event } from '../rules/state/events.js';
import type { Result, State, Team } from '../rules/state/state.js';
import { SIDES, type Side } from '../rules/state/words.js';
import { EngineError, requireOneOf } from './engine-error.js';
import { readAction } from './read-action.js';
import { type Seed, SeededDice } from './seeded-dice.js';
import type { Tape } from './tape.js';

export type Seat = Side | 'spectator';

/** A match as one seat sees it. These fields are those of the service's view. */
export interface View {
  readonly state: State;
  /** Null once the match is over. Only the deciding side sees its options. */
  readonly decision: Decision | null;
  readonly result: Result | null;
}

/** A match in play. Only `apply` changes it, and whatever it returns is the caller's own copy. */
export interface Match {
  /** Whose decision is open, or null once the match is over. */
  readonly deciding: Side | null;
  readonly result: Result | null;
  /** The answers to the open decision. Each one's `action` can be applied as it stands. */
  options(): Option[];
  /**
   * Plays an action up to the next decision, and returns what happened, secrets included. `side` is the deciding side
   * unless it is given, as it may be to concede. Throws an `EngineError` if the action is refused.
   */
  apply(action: Action, side?: Side): Event[];
  /** A copy that goes its own way. It has the same dice to come, unless it is given a seed of its own. */
  clone(changes?: { readonly seed?: Seed }): Match;
  view(seat: Seat): View;
  /** What a built-in bot would answer to the open decision, seeing only what the deciding seat sees. */
  suggest(bot: Bot): Action;
}

/** The names of the built-in bots. */
export const bots: readonly Bot[] = Object.freeze(Object.keys(BOTS) as Bot[]);

const OVER = 'The match is over.';

export class RefereedMatch implements Match {
  readonly #referee: Referee;
  readonly #dice: SeededDice;
  readonly #tape: Tape;
  #actions: number;

  /** The referee is at the tape's end. */
  constructor(referee: Referee, tape: Tape, dice: SeededDice, actions = 0) {
    this.#referee = referee;
    this.#tape = tape;
    this.#dice = dice;
    this.#actions = actions;
  }

  get deciding(): Side | null {
    return this.#referee.question?.side ?? null;
  }

  get result(): Result | null {
    const { result } = this.#referee.state;
    return result && copyData(result);
  }

  options(): Option[] {
    const { question } = this.#referee;
    return question ? optionsOf(question) : [];
  }

  apply(given: Action, side: Side = this.deciding ?? 'home'): Event[] {
    const own = readAction(given);
    requireOneOf('side', side, SIDES);
    const referee = this.#referee;
    const refusal = referee.refuse(side, own);
    if (refusal) throw new EngineError('illegal-action', refusal.detail, refusal.rule);
    const action = referee.resolve(own);
    const events = referee.apply(side, action, this.#roll);
    this.#tape.note(side, action, events, referee.state);
    this.#actions++;
    for (const event of events) detach(event);
    return events;
  }

  readonly #roll: Dice = ({ count, sides }) => {
    const faces = new Array<number>(count);
    for (let index = 0; index < count; index++) {
      const face = this.#dice.roll(sides);
      this.#tape.noteDie(face);
      faces[index] = face;
    }
    return faces;
  };

  clone(changes: { readonly seed?: Seed } = {}): Match {
    if (typeof changes !== 'object' || changes === null)
      throw new EngineError('malformed', 'To give a clone other dice, call clone({ seed }).');
    const dice = changes.seed === undefined ? this.#dice.copy() : new SeededDice(changes.seed);
    return new RefereedMatch(this.#tape.replay(), this.#tape.copy(), dice, this.#actions);
  }

  view(seat: Seat): View {
    requireOneOf('seat', seat, [...SIDES, 'spectator']);
    const { question, state } = this.#referee;
    const decision = question && (question.side === seat ? decisionOf(question) : announce(question));
    return copyData({ state: this.#stateFor(seat), decision, result: state.result });
  }

  suggest(bot: Bot): Action {
    requireOneOf('bot', bot, bots);
    const { question } = this.#referee;
    if (!question) throw new EngineError('illegal-action', OVER, 'END-3');
    // Dice of its own, so that asking a bot leaves the match's dice as they were.
    const dice = new SeededDice(`${this.#dice.seed} bot ${this.#actions}`);
    return copyAction(BOTS[bot](this.#stateFor(question.side), question, (sides) => dice.roll(sides)));
  }

  #stateFor(seat: Seat): State {
    const { state } = this.#referee;
    const shown = (side: Side): Team => (side === seat || state.result ? state[side] : withoutHand(state[side]));
    return { ...state, home: shown('home'), away: shown('away') };
  }
}
