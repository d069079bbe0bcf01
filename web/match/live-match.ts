import {
  type Action,
  byId,
  type Client,
  connect,
  type Entry,
  explain,
  problemOf,
  type Schemas,
  unwrap,
  type View,
} from '../common/api.js';
import { worthTelling } from './transcript.js';

/** How long each of the other side's actions stays on show. A bot's whole turn would otherwise pass in a blink. */
const PACE_MS = 420;
const MOST_ENTRIES_BEHIND = 80;

/** Follows one match: its entries from the stream, and the view that goes with them. */
export class LiveMatch {
  readonly api: Client;
  view: View | undefined;
  entries: readonly Entry[] = [];
  /** Why the match cannot be followed. */
  error: unknown;
  /** Why the last action was not taken. */
  refusal: string | undefined;
  offline = false;
  sending = false;
  #catchingUp = false;
  readonly #left = new AbortController();

  constructor(
    readonly id: string,
    token: string,
    private readonly changed: () => void,
  ) {
    this.api = connect(token, () => this.#setOffline(true));
  }

  /** Whether the view is the newest, so that its decision is still open. */
  get current(): boolean {
    return (this.view?.seq ?? 0) >= this.entries.length;
  }

  async follow(): Promise<void> {
    try {
      await this.#fetch();
      const onOpen = (): void => this.#setOffline(false);
      for await (const entry of this.api.entries(this.id, { signal: this.#left.signal, onOpen })) {
        this.#add(entry);
        void this.#catchUp();
      }
    } catch (error) {
      this.error = error;
      this.changed();
    }
  }

  leave(): void {
    this.#left.abort();
  }

  /** One action at a time, so that a double click is not two. */
  async send(action: Action): Promise<void> {
    if (this.sending || !this.view) return;
    this.sending = true;
    this.refusal = undefined;
    this.changed();
    try {
      // An option's action goes back as it came, even one of a type that this release does not know.
      const body = { expectedSeq: this.view.seq, action: action as Schemas['ActionInput'] };
      const { entry, ...view } = await unwrap(this.api.POST('/v1/matches/{id}/actions', { ...byId(this.id), body }));
      this.#add(entry);
      this.#show(view);
    } catch (error) {
      const stale = problemOf(error)?.code === 'stale-seq';
      this.refusal = stale ? 'The match had moved on, so that was not played.' : explain(error);
    }
    this.sending = false;
    this.changed();
    await this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    while (!this.current && !this.sending && !this.#left.signal.aborted) {
      const at = this.#nextToShow();
      try {
        await this.#fetch(at);
        if (at) await pause(PACE_MS);
      } catch (error) {
        if ((problemOf(error)?.status ?? 500) < 429) {
          this.error = error;
          this.leave();
        }
        this.#setOffline(true);
        await pause(2000);
      }
    }
    this.#catchingUp = false;
  }

  /** The next entry to linger on, or undefined to go straight to the newest. */
  #nextToShow(): number | undefined {
    const unseen = this.entries.slice(this.view?.seq, -1);
    const hurried = document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (hurried || unseen.length > MOST_ENTRIES_BEHIND) return undefined;
    return unseen.find((entry) => worthTelling(entry).some(({ type }) => type !== 'activated'))?.seq;
  }

  async #fetch(at?: number): Promise<void> {
    this.#show(await unwrap(this.api.GET('/v1/matches/{id}', { params: { path: { id: this.id }, query: { at } } })));
  }

  #add(entry: Entry): void {
    if (entry.seq === this.entries.length + 1) this.entries = [...this.entries, entry];
    this.changed();
  }

  #show(view: View): void {
    if (view.seq >= (this.view?.seq ?? 0)) this.view = view;
    this.#setOffline(false);
  }

  #setOffline(offline: boolean): void {
    this.offline = offline;
    this.changed();
  }
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
