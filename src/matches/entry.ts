import { hash } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import canonicalize from 'canonicalize';
import { Seat } from '../access/caller.js';
import { Problem } from '../requests/problem.js';
import { RULES_VERSION } from '../rules/rulesets/rulesets.js';
import { ACTIONS, type Action } from '../rules/state/actions.js';
import { EVENTS, type Event } from '../rules/state/events.js';
import { Side } from '../rules/state/words.js';
import { Nullable, noted, Shape, Tagged, Time, variantOf, Words } from '../shapes/define.js';
import { DiceProof } from './dice.js';
import { BLIND, hideInEntry, Seal, sealsFor } from './secrets.js';

export const FORMAT_VERSION = 1;

export const Bot = Words('Bot', 'A coach that the service plays.', ['random']);
export type Bot = Static<typeof Bot>;

export const Bots = Shape('Bots', 'The bot in each seat, or null.', { home: Nullable(Bot), away: Nullable(Bot) });
export type Bots = Static<typeof Bots>;

const Actor = Shape('Actor', 'Who made an entry.', {
  kind: Words(
    'ActorKind',
    'An organiser is the holder of an API key, or a guest who made a match. The service itself restarts a step after a change of rules.',
    ['coach', 'bot', 'organiser', 'commissioner', 'service'],
  ),
  side: noted(Nullable(Side), 'The side of a coach or bot.'),
});

const action = variantOf('Action');

const LoggedAction = Tagged('LoggedAction', "What an entry records: a coach's action, or an organiser's.", [
  ...ACTIONS,
  action('create-match', 'The match was made.', { bots: Bots }),
  action('reissue-token', "A seat's token was replaced, and the old one stopped working.", { seat: Seat }),
]);
export type LoggedAction = Static<typeof LoggedAction>;

export const ToldEvent = Tagged(
  'Event',
  'One fact. A later release may add types: show the `text` of one that you do not know.',
  EVENTS.map(({ title = '', description = '', properties }) =>
    Shape(title, description, {
      ...properties,
      text: Type.String({ description: 'The event in a sentence. It is no part of the hash.' }),
    }),
  ),
);
export type ToldEvent = Event & { text: string };

export const Entry = Shape('Entry', 'One accepted action with the events that it caused.', {
  seq: Type.Integer({ description: "From 1, the match's creation, with no gaps." }),
  at: Time('When the service accepted it.'),
  by: Actor,
  action: LoggedAction,
  events: Type.Array(Type.Unsafe<ToldEvent>(ToldEvent)),
  dice: Type.Optional(noted(DiceProof, 'On the first entry, and with its secret on the one that ends the match.')),
  seals: Type.Optional(Type.Array(Seal, { description: 'One for each event that holds a secret, in order.' })),
  formatVersion: Type.Integer(),
  rulesVersion: Type.Integer(),
  hash: Type.String({
    description: 'SHA-256, in hex, of the hash before it and this entry as a spectator of the live match sees it.',
  }),
});
export type Entry = Static<typeof Entry>;

/** An entry as it is hashed and stored: its events have no `text`. */
export type StoredEntry = Omit<Entry, 'events'> & { events: Event[] };

export type Draft = Pick<StoredEntry, 'by' | 'action' | 'events' | 'dice'>;

/** Gives a draft its place in the chain. The first entry follows the match's id, which ties the chain to its match. */
export function seal(draft: Draft, before: { seq: number; hash: string }, at = new Date()): StoredEntry {
  const seals = sealsFor(draft.events);
  const body = {
    seq: before.seq + 1,
    at: at.toISOString(),
    ...draft,
    ...(seals.length > 0 && { seals }),
    formatVersion: FORMAT_VERSION,
    rulesVersion: RULES_VERSION,
  };
  return { ...body, hash: hash('sha256', before.hash + canonicalize(hideInEntry(body, BLIND))) };
}

/** Rows from the store, which this release must be new enough to read. */
export function asEntries(rows: unknown[]): StoredEntry[] {
  const entries = rows as StoredEntry[];
  if (entries.every((entry) => entry.formatVersion <= FORMAT_VERSION && entry.rulesVersion <= RULES_VERSION))
    return entries;
  throw new Problem(
    'version-mismatch',
    'A newer release has written to this match. Try again once every replica is upgraded.',
  );
}

/** Whether the rules played it, as against the service recording something beside the game. */
export function isPlay(logged: LoggedAction): logged is Action {
  return logged.type !== 'create-match' && logged.type !== 'reissue-token';
}
