/**
 * Whole matches of two `coach` bots, played beforehand so that their thinking is not measured. Fair dice follow from a
 * match's secret and its coaches' nonces, so a copy that is stored with the same secret takes the same actions.
 */
import { hash, randomUUID } from 'node:crypto';
import { DEFAULT_ORGANISATION } from '../dist/access/caller.js';
import { BOTS } from '../dist/analysis/bots.js';
import { commitmentTo } from '../dist/matches/dice.js';
import { type Draft, type StoredEntry, seal } from '../dist/matches/entry.js';
import { listingOf } from '../dist/matches/listing.js';
import { extend, foldLog, isFinished, type MatchHeader } from '../dist/matches/match.js';
import { hideInState } from '../dist/matches/secrets.js';
import { play } from '../dist/matches/submit.js';
import { tableOf } from '../dist/matches/table.js';
import { newMatch } from '../dist/rules/new-match.js';
import { rulesetOf } from '../dist/rules/rulesets/rulesets.js';
import type { Action } from '../dist/rules/state/actions.js';
import type { Side } from '../dist/rules/state/words.js';
import { lineupOf } from '../dist/rules/teams/check.js';
import { insertMatch, type Listing } from '../dist/store/match-log.js';
import type { Store } from './rig.js';

export interface Recording {
  readonly secret: string;
  /** For each entry of the log, and so one further on than `moves`. */
  readonly entries: readonly { draft: Draft; listing: Listing }[];
  /** As the coach sent them. The first answers seq 1. */
  readonly moves: readonly { side: Side; action: Action }[];
}

const headerOf = (diceSecret: string): MatchHeader => ({
  id: randomUUID(),
  organisationId: DEFAULT_ORGANISATION,
  externalId: null,
  diceSecret,
  diceSalt: '',
});

/** Each preset plays the next. The secrets are fixed, so every run has the same matches. */
export function record(): Recording[] {
  const ruleset = rulesetOf(undefined);
  const lineups = Object.values(ruleset.presets).map((sheet) => lineupOf(ruleset, sheet, false));
  return lineups.map((home, index) => {
    const secret = { secret: hash('sha256', `match ${index}`), salt: '' };
    const header = headerOf(secret.secret);
    const first: Draft = {
      by: { kind: 'organiser', side: null },
      action: { type: 'create-match', bots: { home: null, away: null } },
      events: newMatch({ ruleset, home, away: nth(lineups, index + 1) }).events,
      dice: { mode: 'fair', commitment: commitmentTo(secret) },
    };
    let match = foldLog(header, [seal(first, { seq: 0, hash: header.id })]);
    const entries = [{ draft: first, listing: listingOf(match) }];
    const moves = [];
    for (let { state, question } = tableOf(match); question; { state, question } = tableOf(match)) {
      const { side } = question;
      const action = BOTS.coach(
        hideInState(state, (it) => it === side),
        question,
        () => 1,
      );
      const { referee, ...draft } = play(match, { kind: 'coach', side }, action);
      match = extend(match, [seal(draft, match)]);
      tableOf(match, referee);
      const revealed = isFinished(match) && { dice: { ...match.dice, ...secret } };
      entries.push({ draft: { ...draft, ...revealed }, listing: listingOf(match) });
      moves.push({ side, action });
    }
    return { secret: secret.secret, entries, moves };
  });
}

export function nth<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}

/** Stores a new match that has got as far as `seq`, and returns its id. */
export async function storeCopy({ db, pool }: Store, { secret, entries }: Recording, seq: number): Promise<string> {
  const header = headerOf(secret);
  const log: StoredEntry[] = [];
  for (const { draft } of entries.slice(0, seq)) log.push(seal(draft, log.at(-1) ?? { seq: 0, hash: header.id }));
  await insertMatch(db, { ...header, createdAt: new Date() }, nth(entries, seq - 1).listing, nth(log, 0));
  await pool.query(
    `INSERT INTO match_entries (match_id, seq, entry, hash)
    SELECT $1, place + 1, entry::json, hash FROM unnest($2::text[], $3::text[]) WITH ORDINALITY AS log (entry, hash, place)`,
    [header.id, log.slice(1).map((entry) => JSON.stringify(entry)), log.slice(1).map((entry) => entry.hash)],
  );
  return header.id;
}

/** Fills a database quickly, with matches that have the rows of others. They can be played, but would not verify. */
export async function cloneMatches({ pool }: Store, originals: readonly string[]): Promise<string[]> {
  const ids = originals.map(() => randomUUID());
  await pool.query(
    `WITH pairs AS (SELECT * FROM unnest($1::uuid[], $2::uuid[]) AS pairs (clone, original)), made AS (
      INSERT INTO matches (id, organisation_id, created_at, dice_secret, dice_salt, status, summary)
      SELECT clone, organisation_id, clock_timestamp(), dice_secret, dice_salt, status, summary
      FROM pairs JOIN matches ON id = original
    ), snapped AS (
      INSERT INTO match_snapshots SELECT clone, seq, hash, made_by, snapshot FROM pairs JOIN match_snapshots ON match_id = original
    )
    INSERT INTO match_entries (match_id, seq, entry, hash, idempotency_key, request_hash)
    SELECT clone, seq, entry, hash, idempotency_key, request_hash FROM pairs JOIN match_entries ON match_id = original`,
    [ids, originals],
  );
  return ids;
}
