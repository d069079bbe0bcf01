/** It holds the state of a usual match. */
const FIRST_ROOM = 7 * 1024;

/**
 * A text in parts, of which only those whose fields have changed are written again. Each pass must name the same parts in
 * the same order. The text is kept as bytes outside the heap, where the garbage collector does not have to move it.
 */
export class KeptText {
  #bytes = Buffer.allocUnsafeSlow(FIRST_ROOM);
  readonly #ends: number[] = [];
  /** Those of all parts in one list, which is quicker to go through than many. */
  readonly #fields: unknown[] = [];
  #part = -1;
  #field = 0;

  /** Moves on to the next part, and says whether it must be written. */
  isStale(...fields: unknown[]): boolean {
    let stale = ++this.#part === this.#ends.length;
    for (let index = 0; index < fields.length; index++, this.#field++) {
      // Unlike `===`, this does not have to fetch an object in order to find that it is the same.
      if (this.#field < this.#fields.length && Object.is(this.#fields[this.#field], fields[index])) continue;
      this.#fields[this.#field] = fields[index];
      stale = true;
    }
    return stale;
  }

  write(text: string): void {
    const ends = this.#ends;
    const start = this.#part > 0 ? (ends[this.#part - 1] ?? 0) : 0;
    ends[this.#part] ??= start;
    const [end, size] = [ends[this.#part] ?? 0, ends.at(-1) ?? 0];
    const growth = Buffer.byteLength(text) - (end - start);
    if (size + growth > this.#bytes.length) this.#moveTo(2 * (size + growth));
    if (growth !== 0) {
      this.#bytes.copyWithin(end + growth, end, size);
      for (let part = this.#part; part < ends.length; part++) ends[part] = (ends[part] ?? 0) + growth;
    }
    this.#bytes.write(text, start);
  }

  /** A slice of Node's shared pool would keep all of the pool alive. */
  #moveTo(room: number): void {
    const larger = Buffer.allocUnsafeSlow(room);
    this.#bytes.copy(larger);
    this.#bytes = larger;
  }

  /** Ends the pass. The next one changes these bytes, so copy them at once. */
  finish(): Uint8Array {
    this.#part = -1;
    this.#field = 0;
    return this.#bytes.subarray(0, this.#ends.at(-1));
  }
}
