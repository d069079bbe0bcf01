import { REST_OF_CONVOY } from '../requests/convoy.js';
import { assertSameRequest, type Idempotency } from '../requests/idempotency.js';
import { isUuid } from '../requests/page.js';
import { Problem } from '../requests/problem.js';
import type { Referee } from '../rules/referee/referee.js';
import type { Db } from '../store/database.js';
import { deleteMatchRows, findEntryByKey, findMatch, insertMatch, readEntries } from '../store/match-log.js';
import { type Link, MatchTraffic } from '../store/match-traffic.js';
import type { Wakeups } from '../store/wakeups.js';
import { noSuchMatch } from './admission.js';
import { isOverdue } from './clock.js';
import { asEntries, type Draft, type StoredEntry, seal } from './entry.js';
import { requireRoom } from './limits.js';
import { listingMark, listingOf } from './listing.js';
import { extend, foldLog, isFinished, type Match, type MatchHeader } from './match.js';
import { MatchCache } from './match-cache.js';
import { fromSnapshot, SNAPSHOT_MAKER, snapshotIfDue } from './snapshot.js';
import { restartOf, tableOf, timeOutOf } from './table.js';

/** An entry that someone wants to add. Both functions refuse by throwing a Problem. */
export interface Proposal {
  /** Whether the caller may be here at all. It is asked of a retry too. */
  admit?(match: Match): void;
  /** `referee` is the one that played it, if any did. */
  draft(match: Match): Draft & { referee?: Referee };
  readonly idempotency?: Idempotency;
}

export interface MatchDraft {
  readonly header: MatchHeader;
  readonly draft: Draft;
}

export interface Written {
  readonly match: Match;
  readonly entry: StoredEntry;
}

/** Gives nothing if the idempotency key is taken. `db` may be a transaction that makes many matches or none. */
export async function storeMatch(
  db: Db,
  { header, draft }: MatchDraft,
  idempotency?: Idempotency,
): Promise<Match | undefined> {
  const createdAt = new Date();
  const entry = seal(draft, { seq: 0, hash: header.id }, createdAt);
  const match = foldLog(header, [entry]);
  return (await insertMatch(db, { ...header, createdAt, ...idempotency }, listingOf(match), entry)) ? match : undefined;
}

/**
 * Reads and writes matches. Its cache holds only what has been committed, and is trusted only as far as the database
 * confirms it: by the insert for a write, and by a look at the head for a read or a refusal.
 */
export class MatchBook {
  /** Called when a write leaves a bot to act. */
  onDue: () => void = () => {};
  readonly #db: Db;
  readonly #traffic: MatchTraffic;
  readonly #wakeups: Wakeups;
  readonly #cache: MatchCache;

  constructor(db: Db, wakeups: Wakeups, cacheSize: number) {
    this.#db = db;
    this.#traffic = new MatchTraffic(db, SNAPSHOT_MAKER);
    this.#wakeups = wakeups;
    this.#cache = new MatchCache(cacheSize);
  }

  /**
   * The match as it stands. If the rules have changed under its current step, that step is restarted first. If its time
   * has run out, the default is played first, so that a deadline holds however late the clock's runner is.
   */
  async latest(id: string): Promise<Match> {
    for (let match = await this.#head(id); ; ) {
      const now = new Date();
      const owed = tableOf(match).outdated ? restartOf : isOverdue(match, now) ? timeOutOf : undefined;
      if (!owed) return match;
      match = (await this.#append(match, { draft: owed }, now))?.match ?? (await this.#head(id));
    }
  }

  async #head(id: string): Promise<Match> {
    const cached = this.#cache.get(id);
    if (cached) {
      const news = await this.#traffic.entriesAfter(cached);
      if (news) return this.#cache.offer(extend(cached, asEntries(news)));
      // It was deleted, or the database was restored from a backup.
      this.#cache.delete(id);
    }
    const stored = isUuid(id) && (await this.#traffic.open(id));
    if (!stored) throw noSuchMatch();
    const { header, snapshot } = stored;
    const entries = asEntries(stored.entries);
    return this.#cache.offer(snapshot ? extend(fromSnapshot(header, snapshot), entries) : foldLog(header, entries));
  }

  /** Whether a log still ends with that entry. It asks the database, and folds nothing. */
  async endsWith(link: Link): Promise<boolean> {
    return (await this.#traffic.entriesAfter(link))?.length === 0;
  }

  /** Folds the log up to an entry, or to its end. */
  async asOf(id: string, seq?: number): Promise<Match> {
    if (!isUuid(id)) throw noSuchMatch();
    const [header, entries] = await Promise.all([findMatch(this.#db, 'id', id), this.entries(id, 1, seq)]);
    if (!header || entries.length === 0) throw noSuchMatch();
    return foldLog(header, entries);
  }

  async entries(id: string, first: number, last?: number): Promise<StoredEntry[]> {
    return asEntries(await readEntries(this.#db, id, first, last));
  }

  /** Stores a new match, or returns the one that an earlier try of the same request made, as it was then. */
  async create(drafted: MatchDraft, idempotency?: Idempotency): Promise<Match> {
    for (;;) {
      const match = await storeMatch(this.#db, drafted, idempotency);
      if (match && listingOf(match).due) this.onDue();
      if (match) return this.#cache.offer(match);
      if (!idempotency) throw new Error(`match ${drafted.header.id} exists already`);
      const first = await this.createdBy(idempotency);
      if (first) return first;
    }
  }

  async createdBy(idempotency: Idempotency): Promise<Match | undefined> {
    const first = await findMatch(this.#db, 'idempotencyKey', idempotency.idempotencyKey);
    if (first) assertSameRequest(idempotency, first);
    return first && this.asOf(first.id, 1);
  }

  /** Adds an entry. Nothing of it is seen, here or anywhere, until it has been committed. */
  async write(id: string, proposal: Proposal): Promise<Written> {
    // The first try takes it that the match has not moved on and that the request is no retry. The insert checks both.
    const known = this.#cache.get(id) ?? (await this.latest(id));
    try {
      proposal.admit?.(known);
      const written = await this.#appendInTime(known, proposal);
      if (written) return written;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
    }

    // Each lost race means that another entry has landed, and the proposal is judged again after it.
    for (;;) {
      const match = await this.latest(id);
      proposal.admit?.(match);
      const written =
        (await this.#firstAnswer(match, proposal.idempotency)) ?? (await this.#appendInTime(match, proposal));
      if (written) return written;
    }
  }

  async delete(id: string): Promise<void> {
    await deleteMatchRows(this.#db, id);
    this.#cache.delete(id);
    this.#wakeups.announce(id);
  }

  /** A proposal that comes after the deadline has lost a race to the clock. */
  #appendInTime(before: Match, proposal: Proposal): Promise<Written | undefined> | undefined {
    const now = new Date();
    return isOverdue(before, now) ? undefined : this.#append(before, proposal, now);
  }

  async #append(before: Match, proposal: Proposal, now: Date): Promise<Written | undefined> {
    const was = listingMark(before);
    const draft = proposal.draft(before);
    // Nothing is ever played on a revealed secret: a match that has ended can only be given another result.
    const ends = !isFinished(before) && draft.events.some(({ type }) => type === 'match-ended');
    if (!ends) requireRoom(before, draft);
    await REST_OF_CONVOY;
    const entry = seal(ends ? { ...draft, dice: { ...before.dice, ...before.secret } } : draft, before, now);
    await REST_OF_CONVOY;
    const match = extend(before, [entry]);
    tableOf(match, draft.referee);
    const listing = was && was === listingMark(match) ? undefined : listingOf(match);
    const stored = await this.#traffic.append({
      follows: before,
      entry,
      idempotency: proposal.idempotency,
      listing,
      snapshot: snapshotIfDue(match),
    });
    if (!stored) return undefined;

    this.#cache.offer(match);
    this.#wakeups.announce(match.id);
    if (listing?.due) this.onDue();
    return { match, entry };
  }

  async #firstAnswer(latest: Match, idempotency?: Idempotency): Promise<Written | undefined> {
    const first = idempotency && (await findEntryByKey(this.#db, latest.id, idempotency));
    if (!idempotency || !first) return undefined;
    assertSameRequest(idempotency, first);
    const match = first.seq === latest.seq ? latest : await this.asOf(latest.id, first.seq);
    return { match, entry: first.entry as StoredEntry };
  }
}
