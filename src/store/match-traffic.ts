/** The reads and writes that every request of a live match makes. Those that come together share a query and a commit. */

import { CompiledQuery } from 'kysely';
import type { Idempotency } from '../requests/idempotency.js';
import { Batcher } from './batcher.js';
import { codeOf, type Db } from './database.js';
import { FOREIGN_KEY_VIOLATION, type Listing, type MatchRow } from './match-log.js';

/** An entry of a match's log. */
export interface Link {
  readonly id: string;
  readonly seq: number;
  readonly hash: string;
}

export interface Append {
  readonly follows: Link;
  readonly entry: { readonly hash: string };
  readonly idempotency: Idempotency | undefined;
  /** Only where it has changed. */
  readonly listing: Listing | undefined;
  readonly snapshot: string | undefined;
}

export interface StoredMatch {
  readonly header: Pick<MatchRow, 'id' | 'organisationId' | 'externalId' | 'diceSecret' | 'diceSalt'>;
  readonly snapshot: string | null;
  /** Those that follow the snapshot, or all if there is none. */
  readonly entries: unknown[];
}

type OpenedRow = Omit<StoredMatch['header'], 'id'> & { snapshot: string | null; entries: string };

/** Errors by which the database says that it has rolled a statement back because of what was in it. */
const REFUSED = /^(22|23|40|54|P0)/;

/** The arrays that `append_entries` takes, each with the type of its items. */
const COLUMNS: [type: string, of: (append: Append) => unknown][] = [
  ['uuid', ({ follows }) => follows.id],
  ['integer', ({ follows }) => follows.seq + 1],
  ['text', ({ follows }) => follows.hash],
  ['text', ({ entry }) => entry.hash],
  ['text', ({ entry }) => JSON.stringify(entry)],
  ['text', ({ idempotency }) => idempotency?.idempotencyKey],
  ['text', ({ idempotency }) => idempotency?.requestHash],
  ['text', ({ listing }) => listing?.status],
  ['text', ({ listing }) => listing?.summary],
  ['boolean', ({ listing }) => listing?.due],
  ['text', ({ listing }) => listing?.deadline],
  ['text', ({ snapshot }) => snapshot],
];

/** Each array goes as lines, with an empty one for null. No item holds a line break, and so none needs escaping. */
const APPEND = `append_entries(${COLUMNS.map(([type], index) => `string_to_array($${index + 2}, E'\\n', '')::${type}[]`)}, $1)`;

export class MatchTraffic {
  readonly #db: Db;
  readonly #maker: string;
  readonly #appends = new Batcher((batch: Append[]) => this.#appendAll(batch));
  readonly #looks = new Batcher((links: Link[]) =>
    this.#call<{ entries: string | null }>('entries_after($1, $2, $3)', [
      links.map(({ id }) => id),
      links.map(({ seq }) => seq),
      links.map(({ hash }) => hash),
    ]),
  );
  readonly #openings = new Batcher((ids: string[]) =>
    this.#call<OpenedRow>('open_matches($1, $2)', [ids, this.#maker]),
  );

  /** `maker` names the release, which reads no snapshots but its own. */
  constructor(db: Db, maker: string) {
    this.#db = db;
    this.#maker = maker;
  }

  /**
   * The insert is the concurrency check. It gives true once the entry is committed. It gives false, having changed nothing,
   * if another entry has that seq or that idempotency key, or if the entry that it follows is not there: the match is gone,
   * or the database was restored.
   */
  async append(append: Append): Promise<boolean> {
    const stored = await this.#appends.add(append);
    if (typeof stored === 'boolean') return stored;
    throw stored.error;
  }

  /** Null if the log does not have that entry. */
  async entriesAfter(link: Link): Promise<unknown[] | null> {
    const { entries } = await this.#looks.add(link);
    return entries === null ? null : JSON.parse(entries);
  }

  async open(id: string): Promise<StoredMatch | undefined> {
    const { snapshot, entries, ...header } = await this.#openings.add(id);
    return header.organisationId ? { header: { id, ...header }, snapshot, entries: JSON.parse(entries) } : undefined;
  }

  async #appendAll(batch: Append[]): Promise<(boolean | { error: unknown })[]> {
    try {
      return await this.#insert(batch);
    } catch (error) {
      // After a lost connection the batch may have been committed, so only the client can try again.
      if (!REFUSED.test(codeOf(error))) throw error;
      if (batch.length === 1) return [codeOf(error) === FOREIGN_KEY_VIOLATION ? false : { error }];
      // One entry's fault must not fail its company.
      const alone = (append: Append) => this.#appendAll([append]).catch((error: unknown) => [{ error }]);
      return (await Promise.all(batch.map(alone))).flat();
    }
  }

  async #insert(batch: Append[]): Promise<boolean[]> {
    // Every batch takes its locks in one order, so two cannot wait for each other.
    const sorted = batch.toSorted((a, b) => Number(a.follows.id > b.follows.id) - Number(a.follows.id < b.follows.id));
    const columns = COLUMNS.map(([, of]) => sorted.map(of).join('\n'));
    const rows = await this.#call<{ stored: boolean }>(APPEND, [this.#maker, ...columns]);
    return batch.map((append) => rows[sorted.indexOf(append)]?.stored === true);
  }

  async #call<Row>(call: string, parameters: unknown[]): Promise<Row[]> {
    return (await this.#db.executeQuery<Row>(CompiledQuery.raw(`SELECT * FROM ${call}`, parameters))).rows;
  }
}
