import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Match } from './match.js';

export const BUSIEST = 1000;

/**
 * The matches that a replica has seen last. The busiest are kept as they are, with the rules running on them. The others
 * are packed outside the heap, which takes a fraction of the room and gives the garbage collector nothing to do.
 */
export class MatchCache {
  readonly #busy: LRUCache<string, Match> | undefined;
  readonly #packed: LRUCache<string, { seq: number; bytes: Uint8Array }> | undefined;

  constructor(size: number) {
    if (size > BUSIEST) this.#packed = new LRUCache({ max: size - BUSIEST });
    if (size === 0) return;
    this.#busy = new LRUCache({
      max: Math.min(size, BUSIEST),
      dispose: (match, id, reason) => {
        if (reason === 'evict') this.#packed?.set(id, { seq: match.seq, bytes: pack(match) });
      },
    });
  }

  get(id: string): Match | undefined {
    const packed = this.#packed?.peek(id);
    if (packed) this.#set(unpack(packed.bytes));
    return this.#busy?.get(id);
  }

  /** Keeps a match, unless it has a later one. */
  offer(match: Match): Match {
    const known = this.#busy?.peek(match.id) ?? this.#packed?.peek(match.id);
    if (match.seq > (known?.seq ?? 0)) this.#set(match);
    return match;
  }

  delete(id: string): void {
    this.#busy?.delete(id);
    this.#packed?.delete(id);
  }

  #set(match: Match): void {
    this.#packed?.delete(match.id);
    this.#busy?.set(match.id, match);
  }
}

/** A match is only some kilobytes, so zlib's usual tables would take longer to set up than to use. */
const QUICKLY = { level: 1, memLevel: 5, windowBits: 12 };

function pack(match: Match): Uint8Array {
  // What zlib returns is a slice of a much larger buffer.
  return new Uint8Array(deflateRawSync(JSON.stringify(match), QUICKLY));
}

function unpack(bytes: Uint8Array): Match {
  return JSON.parse(inflateRawSync(bytes).toString());
}
