/** Ends early, and quietly, if the signal is aborted. */
export function wait(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', done);
    function done(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    }
  });
}

/** Timers fire at once if they are set for longer. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Aborts one connection when its caller gives up, or when something awaited from it takes too long. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly #follow = (): void => this.#controller.abort(this.caller?.reason);
  readonly signal: AbortSignal = this.#controller.signal;

  constructor(
    private readonly patienceMs: number,
    private readonly caller?: AbortSignal,
  ) {
    if (caller?.aborted) this.#follow();
    caller?.addEventListener('abort', this.#follow);
  }

  /** Rejects by itself, as Node's fetch may miss the abort of a Request that nobody holds any more. */
  watch<T>(awaited: Promise<T>): Promise<T> {
    const { signal, patienceMs } = this;
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(signal.reason);
      const timer = setTimeout(
        () => this.#controller.abort(new DOMException(`The service was silent for ${patienceMs} ms.`, 'TimeoutError')),
        Math.min(patienceMs, LONGEST_TIMER_MS),
      );
      if (signal.aborted) giveUp();
      signal.addEventListener('abort', giveUp);
      awaited.then(resolve, reject).finally(() => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
      });
    });
  }

  release(): void {
    this.caller?.removeEventListener('abort', this.#follow);
  }
}
