/** Each trip costs both ends as much as several items do, so fewer than this wait for a batch that is under way. */
const FULL = 32;
const AT_ONCE = 2;
const LARGEST = 128;
/** A batch that takes longer, behind a lock or on a dead connection, no longer holds the others back. */
const PATIENCE_MS = 50;

interface Waiting<In, Out> {
  readonly item: In;
  resolve(result: Out): void;
  reject(error: unknown): void;
}

/**
 * Gathers the calls that come together into one trip to the database. While none is under way a call waits for no company.
 * A call never joins a batch that has left, so what it reads is no older than the call.
 */
export class Batcher<In, Out> {
  readonly #run: (items: In[]) => Promise<Out[]>;
  readonly #waiting: Waiting<In, Out>[] = [];
  #running = 0;
  #scheduled = false;

  /** `run` gives one result for each item, in order. */
  constructor(run: (items: In[]) => Promise<Out[]>) {
    this.#run = run;
  }

  add(item: In): Promise<Out> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (this.#waiting.length >= FULL) this.#send();
      else this.#sendSoon();
    });
  }

  #sendSoon(): void {
    if (this.#scheduled || this.#waiting.length === 0) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      this.#send();
    });
  }

  #send(): void {
    if (this.#running >= AT_ONCE || this.#waiting.length < (this.#running > 0 ? FULL : 1)) return;
    const batch = this.#waiting.splice(0, LARGEST);
    let holding = true;
    const letGo = (): void => {
      if (holding) this.#running--;
      holding = false;
      clearTimeout(slow);
      this.#sendSoon();
    };
    const slow = setTimeout(letGo, PATIENCE_MS);
    this.#running++;
    this.#sendSoon();
    this.#run(batch.map(({ item }) => item))
      .then(
        (results) => {
          for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Out);
        },
        (error: unknown) => {
          for (const { reject } of batch) reject(error);
        },
      )
      .finally(letGo);
  }
}
