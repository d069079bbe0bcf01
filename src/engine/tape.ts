import { Referee } from '../rules/referee/referee.js';
import type { Action } from '../rules/state/actions.js';
import type { Event } from '../rules/state/events.js';
import { copyState, type State } from '../rules/state/state.js';
import type { Side } from '../rules/state/words.js';

interface Take {
  readonly side: Side;
  readonly action: Action;
}

/** Copying the state costs as much as an action does, so the tape is cut only now and then. */
const TAKES_KEPT = 32;

/**
 * A generator cannot be copied, so a clone is made by playing again: from the state at the start of a step, with the
 * actions and dice since. It holds no events, so those are the caller's.
 */
export class Tape {
  /** Never changed. */
  #stepStart: State;
  #takes: Take[] = [];
  #faces: number[] = [];

  constructor(stepStart: State) {
    this.#stepStart = stepStart;
  }

  noteDie(face: number): void {
    this.#faces.push(face);
  }

  note(side: Side, action: Action, events: readonly Event[], after: State): void {
    if (this.#takes.push({ side, action }) < TAKES_KEPT || !opensStep(events)) return;
    this.#stepStart = copyState(after);
    this.#takes = [];
    this.#faces = [];
  }

  /** A referee at the tape's end. On the way the tape is cut to its last step, so that the next replay is short. */
  replay(): Referee {
    const [takes, faces] = [this.#takes, this.#faces.slice()];
    const dice = ({ count }: { count: number }): number[] => faces.splice(0, count);
    const referee = new Referee(copyState(this.#stepStart));
    referee.start(dice);
    for (const [index, { side, action }] of takes.entries()) {
      if (!opensStep(referee.apply(side, action, dice))) continue;
      this.#stepStart = copyState(referee.state);
      this.#takes = takes.slice(index + 1);
      this.#faces = faces.slice();
    }
    return referee;
  }

  copy(): Tape {
    const copy = new Tape(this.#stepStart);
    copy.#takes = this.#takes.slice();
    copy.#faces = this.#faces.slice();
    return copy;
  }
}

/** Whether a step has only just begun, so that the state is still that of its start. */
function opensStep(events: readonly Event[]): boolean {
  return events.at(-2)?.type === 'step-began' && events.at(-1)?.type === 'asked';
}
