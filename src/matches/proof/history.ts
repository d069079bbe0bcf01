import { type Play, startsStep } from '../../rules/referee/checkpoint.js';
import { byFace } from '../../rules/referee/dice.js';
import type { StoredEntry } from '../entry.js';
import { extend, foldLog, type Match } from '../match.js';

const NO_SECRET = { organisationId: '', externalId: null, diceSecret: '', diceSalt: '' };

/** A match as it was after each of its entries. Those of one step share one list of plays, so no entry copies it. */
export class History {
  readonly #id: string;
  readonly #matches: Match[] = [];
  /** The latest match without its step's plays, and those plays. */
  #bare: Match | undefined;
  #plays: Play[] = [];

  constructor(matchId: string) {
    this.#id = matchId;
  }

  at(seq: number): Match {
    return byFace(this.#matches, seq);
  }

  add(entry: StoredEntry): Match {
    const staysInStep = !entry.events.some(startsStep);
    const before = staysInStep ? this.#bare : this.#matches.at(-1);
    const after = before ? extend(before, [entry]) : foldLog({ id: this.#id, ...NO_SECRET }, [entry]);
    const plays = staysInStep ? this.#plays : [];
    const count = plays.push(...after.checkpoint.plays);
    this.#plays = plays;
    this.#bare = { ...after, checkpoint: { ...after.checkpoint, plays: [] } };
    const checkpoint = {
      ...after.checkpoint,
      get plays() {
        return plays.slice(0, count);
      },
    };
    this.#matches.push({ ...after, checkpoint });
    return this.at(this.#matches.length);
  }
}
