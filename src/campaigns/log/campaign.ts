import type { CampaignRow } from '../../store/campaign-log.js';
import { decide } from '../season/decide.js';
import { evolve } from '../season/evolve.js';
import type { Helpers } from '../season/office.js';
import { copySeason, liveFixtureOf, newSeason, type Season, type Team } from '../season/season.js';
import type { Actor, CampaignAction } from '../shapes/actions.js';
import { type Choices, choicesAfter, requireAllowance } from './allowance.js';
import {
  commitmentTo,
  type DiceLink,
  diceFor,
  FORMAT_VERSION,
  hashOf,
  idsFor,
  type StoredEntry,
  secretFor,
} from './entry.js';

export type Header = Pick<CampaignRow, 'id' | 'organisationId' | 'externalId' | 'createdAt' | 'diceSecret'>;

/** A campaign as its log adds up to at one `seq`. It is never changed, so a cache can hand it to anyone. */
export interface Campaign extends Header {
  readonly seq: number;
  readonly hash: string;
  readonly dice: DiceLink;
  /** How many entries have rolled dice. */
  readonly rolls: number;
  readonly choices: Choices;
  readonly season: Season;
}

/** What the first entry follows. Its hash is the id, which ties the chain to its campaign. */
type Start = Omit<Campaign, 'season'> & { readonly season?: Season };

export function startOf(
  { id, organisationId, externalId, createdAt, diceSecret }: Header,
  mode: DiceLink['mode'],
): Start {
  const dice = { mode, commitment: commitmentTo(secretFor(diceSecret, 'roll 0')) };
  return {
    id,
    organisationId,
    externalId,
    createdAt,
    diceSecret,
    seq: 0,
    hash: id,
    dice,
    rolls: 0,
    choices: new Map(),
  };
}

export function seasonAfter(before: Season | undefined, entries: readonly StoredEntry[]): Season {
  const first = entries[0]?.events[0];
  const season = before ? copySeason(before) : first?.type === 'settings-set' && newSeason(first.settings);
  if (!season) throw new Error("a campaign's log does not start with its settings");
  for (const { events, seq } of entries) for (const event of events) evolve(season, event, seq);
  return season;
}

export function extend(before: Start, entries: readonly StoredEntry[]): Campaign {
  const { seq, hash } = entries.at(-1) ?? before;
  const links = entries.flatMap(({ dice }) => dice ?? []);
  const { mode, commitment } = links.at(-1) ?? before.dice;
  const rolls = before.rolls + links.filter(({ secret }) => secret).length;
  const season = entries.length === 0 && before.season ? before.season : seasonAfter(before.season, entries);
  return {
    ...before,
    seq,
    hash,
    dice: { mode, commitment },
    rolls,
    choices: choicesAfter(before.choices, entries),
    season,
  };
}

export interface Deed {
  readonly by: Actor;
  readonly action: CampaignAction;
}

interface Manner extends Helpers {
  /** A rehearsal has every die fall as 1, since it must not show the real ones. */
  readonly isRehearsal?: boolean;
}

/** The next entry, or a refusal. */
export function nextEntry(before: Start, { by, action }: Deed, { isRehearsal, ...helpers }: Manner = {}): StoredEntry {
  requireAllowance(before.choices, { by, action });
  const [seq, at] = [before.seq + 1, new Date().toISOString()];
  const secret = secretFor(before.diceSecret, `roll ${before.rolls}`);
  const die = isRehearsal ? () => 1 : diceFor(secret, action);
  const { events } = decide(before.season, action, { seq, at, by, die, newId: idsFor(before.id, seq), ...helpers });

  const commitment = commitmentTo(secretFor(before.diceSecret, `roll ${before.rolls + 1}`));
  const hasRolled = !isRehearsal && events.some(({ type }) => type === 'rolled');
  const dice = hasRolled ? { mode: before.dice.mode, secret, commitment } : seq === 1 && before.dice;
  const body = { seq, at, by, action, events, ...(dice && { dice }), formatVersion: FORMAT_VERSION };
  return { ...body, hash: hashOf(before.hash, body) };
}

/** The step that runs out first. One that a match holds up (CAM-3) waits for the match. */
export function nextDeadline(season: Season): { team: Team; at: Date } | undefined {
  let first: { team: Team; at: Date } | undefined;
  for (const team of season.teams.values()) {
    const deadline = team.owes[0]?.deadline;
    if (deadline && !liveFixtureOf(season, team) && (!first || new Date(deadline) < first.at))
      first = { team, at: new Date(deadline) };
  }
  return first;
}
