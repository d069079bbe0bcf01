import { BOTS, type Bot } from '../analysis/bots.js';
import { advance, type Checkpoint, type Play, resume } from '../rules/referee/checkpoint.js';
import { announce, type Decision, decisionOf, type Option, optionsOf } from '../rules/referee/options.js';
import type { Dice, Referee } from '../rules/referee/referee.js';
import { withoutHand } from '../rules/referee/restore.js';
import { Action } from '../rules/state/actions.js';
import { copyAction, copyData, copyEvent } from '../rules/state/copies.js';
import type { Event } from '../rules/state/events.js';
import { copyState, type Result, type State, type Team } from '../rules/state/state.js';
import { SIDES, type Side } from '../rules/state/words.js';
import { EngineError, requireOneOf } from './engine-error.js';
import { requireShape } from './require-shape.js';
import { type Seed, SeededDice } from './seeded-dice.js';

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

const PLAYS_KEPT = 16;
const OVER = 'The match is over.';

export class RefereedMatch implements Match {
  readonly #referee: Referee;
  readonly #dice: SeededDice;
  #checkpoint: Checkpoint;
  /** Played since the checkpoint. Only a clone needs either. */
  #plays: Play[] = [];
  #actions: number;

  constructor(checkpoint: Checkpoint, dice: SeededDice, actions = 0) {
    this.#checkpoint = checkpoint;
    this.#referee = resume(checkpoint);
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
    requireShape(Action, given, 'action');
    requireOneOf('side', side, SIDES);
    const refusal = this.#referee.refuse(side, given);
    if (refusal) throw new EngineError('illegal-action', refusal.detail, refusal.rule);
    const action = this.#referee.resolve(copyAction(given));
    const events = this.#referee.apply(side, action, this.#roll);
    this.#remember({ side, action, events });
    this.#actions++;
    return events.map(copyEvent);
  }

  readonly #roll: Dice = ({ count, sides }) => {
    const values: number[] = [];
    while (values.length < count) values.push(this.#dice.roll(sides));
    return values;
  };

  /** Where a step has only just begun, the state is that of its start, and the plays before it can be let go. */
  #remember(play: Play): void {
    const { events } = play;
    if (this.#plays.push(play) < PLAYS_KEPT || events.at(-2)?.type !== 'step-began' || events.at(-1)?.type !== 'asked')
      return;
    this.#checkpoint = { stepStart: copyState(this.#referee.state), opening: events.slice(-1), plays: [] };
    this.#plays = [];
  }

  clone(changes: { readonly seed?: Seed } = {}): Match {
    if (typeof changes !== 'object' || changes === null)
      throw new EngineError('malformed', 'To give a clone other dice, call clone({ seed }).');
    const dice = changes.seed === undefined ? this.#dice.copy() : new SeededDice(changes.seed);
    this.#checkpoint = advance(this.#checkpoint, this.#plays);
    this.#plays = [];
    return new RefereedMatch(this.#checkpoint, dice, this.#actions);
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
