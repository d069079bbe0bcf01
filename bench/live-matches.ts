/** 256 matches at every stage of play, and the requests that play them on. One that ends is replaced by a new one. */
import { randomUUID } from 'node:crypto';
import { firstTokens } from '../dist/matches/create.js';
import type { Action } from '../dist/rules/state/actions.js';
import { burst, CONNECTIONS, type Load, type Request } from './load.js';
import { nth, type Recording, storeCopy } from './recordings.js';
import type { Server, Store } from './rig.js';

export const LIVE = 256;

export interface Seated {
  readonly id: string;
  readonly recording: Recording;
  seq: number;
}

/** Puts an action into a request. */
export type Face = (id: string, token: string, expectedSeq: number, action: Action) => Request;

export const headersOf = (token: string) => ({ authorization: `Bearer ${token}`, 'content-type': 'application/json' });

export const overRest: Face = (id, token, expectedSeq, action) => ({
  method: 'POST',
  path: `/v1/matches/${id}/actions`,
  headers: { ...headersOf(token), 'idempotency-key': randomUUID() },
  body: JSON.stringify({ expectedSeq, action }),
});

/** The match's next action. */
export function advance({ signer }: Store, match: Seated, face: Face): Request {
  const { side, action } = nth(match.recording.moves, match.seq - 1);
  return face(match.id, firstTokens(signer, match.id)[side], match.seq++, action);
}

/** Deals requests to the connections. Those of one match stay on one, where it is every 32nd or a multiple of that. */
export function deal(requests: readonly Request[]): Request[][] {
  return Array.from({ length: CONNECTIONS }, (_, hand) => requests.filter((_, index) => index % CONNECTIONS === hand));
}

export class LiveMatches {
  readonly matches: Seated[] = [];
  readonly #store: Store;
  readonly #recordings: readonly Recording[];
  readonly #span: readonly [number, number];

  /** `span` is the part of each match that is played, in fractions of its length. */
  constructor(store: Store, recordings: readonly Recording[], span: readonly [number, number] = [0, 1]) {
    this.#store = store;
    this.#recordings = recordings;
    this.#span = span;
  }

  #seqAt({ moves }: Recording, progress: number): number {
    const [from, to] = this.#span;
    return 1 + Math.floor(moves.length * (from + (to - from) * progress));
  }

  async #seat(place: number, progress: number): Promise<Seated> {
    const recording = nth(this.#recordings, place);
    const seq = this.#seqAt(recording, progress);
    return { id: await storeCopy(this.#store, recording, seq), recording, seq };
  }

  /** By the end of the warm-up the service has stored a snapshot of each match, as it would have in a match's own course. */
  async next(face: Face, each = 16): Promise<Request[][]> {
    const requests: Request[] = [];
    for (let index = 0; index < each * LIVE; index++) {
      const place = index % LIVE;
      let match = this.matches[place] ?? (await this.#seat(place, place / LIVE));
      if (match.seq >= this.#seqAt(match.recording, 1)) match = await this.#seat(place, 0);
      this.matches[place] = match;
      requests.push(advance(this.#store, match, face));
    }
    return deal(requests);
  }

  load(server: Server, face = overRest): Load {
    return async () => burst(server, await this.next(face));
  }
}
