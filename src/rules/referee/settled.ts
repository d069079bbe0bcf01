import type { Rule } from './game.js';

/** It is its own last result, and so costs far less than a generator that returns at once. */
class Settled<T> implements Rule<T> {
  readonly done = true;
  readonly value: T;

  constructor(value: T) {
    this.value = value;
  }

  next(): this {
    return this;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** A rule that needs neither dice nor an answer, because its result is known. */
export function settled<T>(result: T): Rule<T> {
  return new Settled(result);
}

export const NOTHING_TO_PLAY: Rule = settled(undefined);
