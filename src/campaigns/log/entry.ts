/** A campaign's entries: their chain, their dice and their ids. docs/campaigns.md gives each derivation. */
import { createHmac, hash } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import canonicalize from 'canonicalize';
import { dieStream } from '../../matches/dice.js';
import { Problem } from '../../requests/problem.js';
import { noted, Shape, Tagged, Time, Words } from '../../shapes/define.js';
import type { Occasion } from '../season/office.js';
import { Actor, CampaignAction } from '../shapes/actions.js';
import { type CampaignEvent, EVENTS } from '../shapes/events.js';

export const FORMAT_VERSION = 1;

export const DiceMode = Words('CampaignDiceMode', "Where a campaign's dice come from.", ['fair', 'seeded']);

export const DiceLink = Shape('CampaignDice', 'What binds the service to the dice of a campaign.', {
  mode: DiceMode,
  secret: Type.Optional(Type.String({ description: "What this entry's dice came from. It fits the last commitment." })),
  commitment: Type.String({ description: 'SHA-256, in hex, of the secret of the next entry that rolls dice.' }),
});
export type DiceLink = Static<typeof DiceLink>;

const ToldEvent = Tagged(
  'CampaignEvent',
  'One fact of a campaign. A later release may add types: show the `text` of one that you do not know.',
  EVENTS.map(({ title = '', description = '', properties }) =>
    Shape(title, description, {
      ...properties,
      text: Type.String({ description: 'The event in a sentence. It is no part of the hash.' }),
    }),
  ),
);
export const ToldEvents = Type.Array(Type.Unsafe<CampaignEvent & { text: string }>(ToldEvent));

export const Entry = Shape('CampaignEntry', 'One accepted action on a campaign, with the events that it caused.', {
  seq: Type.Integer({ description: "From 1, the campaign's creation, with no gaps." }),
  at: Time('When the service accepted it.'),
  by: Actor,
  action: CampaignAction,
  events: ToldEvents,
  dice: Type.Optional(noted(DiceLink, 'On the first entry, and on each that rolls dice.')),
  formatVersion: Type.Integer(),
  hash: Type.String({ description: 'SHA-256, in hex, of the hash before it and this entry.' }),
});
export type Entry = Static<typeof Entry>;
export type StoredEntry = Omit<Entry, 'events'> & { events: CampaignEvent[] };

export function hashOf(previous: string, body: Omit<StoredEntry, 'hash'>): string {
  return hash('sha256', previous + canonicalize(body));
}

/** One secret for each use, so that each can be shown at once and gives away no other. */
export function secretFor(master: string, use: string): string {
  return createHmac('sha256', master).update(use).digest('hex');
}

export const commitmentTo = (secret: string): string => hash('sha256', secret);

export function diceFor(secret: string, action: CampaignAction): Occasion['die'] {
  const asked = action.type === 'manage-team' ? action.action : action.type === 'pair-round' ? action.round : {};
  return dieStream(secret, { home: ('nonce' in asked && asked.nonce) || '', away: '' }, 'campaign', 0);
}

/** Ids follow from the place in the log, so that an entry comes out the same when it is checked. */
export function idsFor(campaignId: string, seq: number): Occasion['newId'] {
  let count = 0;
  return () => {
    const hex = hash('sha256', `${campaignId} ${seq} ${count++}`);
    return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
  };
}

/** Rows from the store, which this release must be new enough to read. */
export function asEntries(rows: unknown[]): StoredEntry[] {
  const entries = rows as StoredEntry[];
  if (entries.every(({ formatVersion }) => formatVersion <= FORMAT_VERSION)) return entries;
  throw new Problem(
    'version-mismatch',
    'A newer release has written to this campaign. Try again once every replica is upgraded.',
  );
}
