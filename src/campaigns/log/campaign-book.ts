import { LRUCache } from 'lru-cache';
import type { DiceChoice } from '../../matches/dice.js';
import type { MatchBook } from '../../matches/match-book.js';
import { tableOf } from '../../matches/table.js';
import { assertSameRequest, type Idempotency } from '../../requests/idempotency.js';
import { isUuid } from '../../requests/page.js';
import { Problem } from '../../requests/problem.js';
import { rulesetOf } from '../../rules/rulesets/rulesets.js';
import * as store from '../../store/campaign-log.js';
import type { Db } from '../../store/database.js';
import { defaultFor } from '../season/star-roll.js';
import { type Campaign, type Deed, extend, type Header, nextDeadline, nextEntry, startOf } from './campaign.js';
import { storeConsequences } from './consequences.js';
import { asEntries, type DiceLink, type StoredEntry } from './entry.js';
import { resultOfMatch } from './match-result.js';
import { solvingOffThread } from './off-thread.js';

const CACHED = 200;

/** An entry that someone wants to add. Each function refuses by throwing a Problem. */
export interface Proposal {
  /** Whether the caller may be here at all. It is asked of a retry too. */
  admit?(campaign: Campaign): void;
  deed(campaign: Campaign): Deed | Promise<Deed>;
  /** More to store in the entry's transaction. */
  alongside?(trx: Db, entry: StoredEntry): Promise<void>;
  readonly idempotency?: Idempotency;
  readonly matchDice?: DiceChoice;
}

export interface Written {
  readonly campaign: Campaign;
  readonly entry: StoredEntry;
}

/** Rolls a transaction back when another writer has got in first. */
class Overtaken extends Error {}

export function noSuchCampaign(): Problem {
  return new Problem('not-found', 'There is nothing with that id in a campaign that this key or token may see.');
}

function listingOf({ season }: Campaign): store.CampaignListing {
  const status = season.finished ? 'finished' : 'in-progress';
  return { name: season.settings.name, status, deadlineAt: nextDeadline(season)?.at ?? null };
}

/** Reads and writes campaigns. An entry is worked out with no lock held, and stored only if the log has not moved. */
export class CampaignBook {
  readonly #db: Db;
  readonly #matches: MatchBook;
  readonly #cache: LRUCache<string, Campaign> | undefined;
  /** One replica's writers to a campaign take turns, or all but one would work out an entry in vain. */
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(db: Db, matches: MatchBook, hasCache: boolean) {
    this.#db = db;
    this.#matches = matches;
    this.#cache = hasCache ? new LRUCache({ max: CACHED }) : undefined;
  }

  /** The campaign as it stands, with every finished match and every passed deadline taken in. */
  async latest(id: string): Promise<Campaign> {
    const posted = isUuid(id) ? await store.readOutbox(this.#db, id) : [];
    const campaign = await this.#head(id);
    return posted.length > 0 || overdue(campaign) ? this.#inTurn(id, () => this.#catchUp(id)) : campaign;
  }

  async asOf(id: string, seq?: number): Promise<Campaign> {
    const header = isUuid(id) && (await store.findCampaign(this.#db, 'id', id));
    const entries = header ? await this.entries(id, 1, seq) : [];
    if (!header || !entries[0]?.dice) throw noSuchCampaign();
    return extend(startOf(header, entries[0].dice.mode), entries);
  }

  async entries(id: string, first: number, last?: number): Promise<StoredEntry[]> {
    return asEntries(await store.readCampaignEntries(this.#db, id, first, last));
  }

  /** Stores a new campaign, or returns the one that an earlier try of the same request made, as it was then. */
  async create(
    header: Header,
    mode: DiceLink['mode'],
    deed: () => Promise<Deed>,
    key?: Idempotency,
  ): Promise<Campaign> {
    for (;;) {
      const first = key && (await store.findCampaign(this.#db, 'idempotencyKey', key.idempotencyKey));
      if (first) assertSameRequest(key, first);
      if (first) return this.asOf(first.id, 1);
      const start = startOf(header, mode);
      const entry = nextEntry(start, await deed());
      const campaign = extend(start, [entry]);
      const listing = listingOf(campaign);
      const isStored = await this.#db
        .transaction()
        .execute(
          async (trx) =>
            (await store.insertCampaign(trx, { ...header, ...listing, ...key })) &&
            store.appendCampaignEntry(trx, start, entry, listing),
        );
      if (isStored) return campaign;
    }
  }

  write(id: string, proposal: Proposal): Promise<Written> {
    return this.#inTurn(id, async () => {
      for (;;) {
        const campaign = await this.#catchUp(id);
        proposal.admit?.(campaign);
        const written =
          (await this.#firstAnswer(campaign, proposal.idempotency)) ?? (await this.#append(campaign, proposal));
        if (written) return written;
      }
    });
  }

  async delete(id: string): Promise<void> {
    const matches = await store.deleteCampaignRows(this.#db, id);
    this.#cache?.delete(id);
    for (const matchId of matches) await this.#matches.delete(matchId);
  }

  #inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.#turns.get(id) ?? Promise.resolve()).then(work);
    const over: Promise<unknown> = turn
      .catch(() => {})
      .then(() => this.#turns.get(id) === over && this.#turns.delete(id));
    this.#turns.set(id, over);
    return turn;
  }

  async #head(id: string): Promise<Campaign> {
    const cached = this.#cache?.get(id);
    const [head, ...news] = cached ? await this.entries(id, cached.seq) : [];
    // Otherwise it was deleted, or the database was restored from a backup.
    const campaign = cached && head?.hash === cached.hash ? extend(cached, news) : await this.asOf(id);
    this.#cache?.set(id, campaign);
    return campaign;
  }

  async #catchUp(id: string): Promise<Campaign> {
    for (;;) {
      const [posted] = isUuid(id) ? await store.readOutbox(this.#db, id) : [];
      const campaign = await this.#head(id);
      const deed = overdue(campaign);
      if (posted) await this.#takeResult(campaign, posted);
      else if (deed) await this.#append(campaign, { deed: () => deed });
      else return campaign;
    }
  }

  async #takeResult(campaign: Campaign, posted: store.OutboxRow): Promise<unknown> {
    const { matchId, seq, fixtureId } = posted;
    const fixture = campaign.season.fixtures.get(fixtureId);
    // The fixture was voided, and has been played again or called off since.
    if (fixture?.matchId !== matchId) return store.takeFromOutbox(this.#db, posted);
    const match = await this.#matches.asOf(matchId, seq);
    const result = resultOfMatch(fixture, tableOf(match).state, await this.#matches.entries(matchId, 1, seq));
    const action = { type: 'take-result', fixtureId, receipt: { seq, hash: match.hash }, result } as const;
    return this.#append(campaign, {
      deed: () => ({ by: { kind: 'service', teamId: null }, action }),
      async alongside(trx) {
        if (!(await store.takeFromOutbox(trx, posted))) throw new Overtaken();
      },
    });
  }

  async #append(before: Campaign, proposal: Proposal): Promise<Written | undefined> {
    const deed = await proposal.deed(before);
    const entry = await solvingOffThread((helpers) => nextEntry(before, deed, helpers));
    const campaign = extend(before, [entry]);
    try {
      await this.#db.transaction().execute(async (trx) => {
        if (!(await store.appendCampaignEntry(trx, before, entry, listingOf(campaign), proposal.idempotency)))
          throw new Overtaken();
        await proposal.alongside?.(trx, entry);
        await storeConsequences(trx, campaign, entry, proposal.matchDice);
      });
    } catch (error) {
      if (error instanceof Overtaken) return undefined;
      throw error;
    }
    this.#cache?.set(campaign.id, campaign);
    if (entry.events.some(({ type }) => type === 'match-opened')) this.#matches.onDue();
    return { campaign, entry };
  }

  async #firstAnswer(latest: Campaign, key?: Idempotency): Promise<Written | undefined> {
    const first = key && (await store.findCampaignEntryByKey(this.#db, latest.id, key));
    if (!key || !first) return undefined;
    assertSameRequest(key, first);
    const campaign = first.seq === latest.seq ? latest : await this.asOf(latest.id, first.seq);
    return { campaign, entry: first.entry as StoredEntry };
  }
}

/** The default of a step whose time is up. */
function overdue({ season }: Campaign): Deed | undefined {
  const { team, at } = nextDeadline(season) ?? {};
  const step = team?.owes[0];
  if (!team || !step || !at || at > new Date()) return undefined;
  const action = defaultFor(rulesetOf(season.settings.ruleset), team, step);
  const by = team.bot ? ({ kind: 'bot', teamId: team.id } as const) : ({ kind: 'clock', teamId: null } as const);
  return { by, action: { type: 'manage-team', teamId: team.id, action } };
}
