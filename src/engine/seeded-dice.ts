import { EngineError } from './engine-error.js';

/** Any text or number. The same seed gives the same dice. */
export type Seed = string | number;

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Each die is a hash of the seed and its place in the stream. It is even enough for play, and keeps no secret. */
export class SeededDice {
  readonly seed: Seed;
  #rolled: number;
  #keys: [number, number] = [1, 2];

  constructor(seed: Seed, rolled = 0) {
    if (typeof seed !== 'string' && !Number.isFinite(seed))
      throw new EngineError('malformed', 'A seed is needed: any text or number.');
    this.seed = seed;
    this.#rolled = rolled;
    for (const letter of String(seed)) {
      const [one, another] = this.#keys;
      this.#keys = [mix(another + (letter.codePointAt(0) ?? 0)), mix(one ^ another)];
    }
  }

  roll(sides: number): number {
    const bits = mix(mix(this.#keys[0] + this.#rolled++) ^ this.#keys[1]);
    return 1 + Math.floor((bits / 2 ** 32) * sides);
  }

  copy(): SeededDice {
    return new SeededDice(this.seed, this.#rolled);
  }
}
