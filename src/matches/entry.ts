import { hash } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { Seat } from '../access/caller.js';
import { Bot } from '../analysis/bots.js';
import { Problem } from '../requests/problem.js';
import { RULES_VERSION } from '../rules/rulesets/rulesets.js';
import { ACTIONS, type Action } from '../rules/state/actions.js';
import { EVENTS, type Event } from '../rules/state/events.js';
import { Score } from '../rules/state/state.js';
import { Side } from '../rules/state/words.js';
import { Nullable, noted, Shape, Tagged, Text, Time, Uuid, variantOf, Words } from '../shapes/define.js';
import { canonicalJson } from './canonical.js';
import { Seconds, TimeLimit } from './clock.js';
import { DiceProof } from './dice.js';
import { BLIND, hideInEntry, Seal, sealsFor } from './secrets.js';

export const FORMAT_VERSION = 1;

export const Bots = Shape('Bots', 'The bot in each seat, or null.', { home: Nullable(Bot), away: Nullable(Bot) });
export type Bots = Static<typeof Bots>;

const Actor = Shape('Actor', 'Who made an entry.', {
  kind: Words(
    'ActorKind',
    'An organiser is the holder of an API key, or a guest who made a match. The service itself restarts a step after a change of rules. The clock plays the default for a side that is out of time.',
    ['coach', 'bot', 'organiser', 'commissioner', 'service', 'clock'],
  ),
  side: noted(Nullable(Side), 'The side of a coach or bot, or the one that the clock played for.'),
});

const action = variantOf('Action');

export const Origin = Shape('Origin', 'The point in another match that a fork started from.', {
  matchId: Uuid("That match's id."),
  seq: Type.Integer(),
  hash: Type.String(),
});
export type Origin = Static<typeof Origin>;

const reason = Text(1000, 'Why. Both coaches see it, and it stays in the log.');

const RULING_ACTIONS = [
  action(
    'rewind',
    'Go back to the decision that was open at an entry. The dice from there on are new, and bots and the clock wait for a release.',
    { seq: Type.Integer({ minimum: 1, maximum: 999_999_999 }), reason },
  ),
  action('release', 'Let the bots and the clock go on after a rewind.', { reason }),
  action('award', 'End the match with this result, or replace its result.', {
    outcome: Words('Outcome', 'Who wins.', ['home', 'away', 'draw'], 'final'),
    score: Type.Optional(noted(Score, 'As it stands, if left out.')),
    reason,
  }),
  action('void', 'End the match with no result, or take its result away.', { reason }),
  action('pause', 'Stop the clock. Coaches and bots may still act.', { reason }),
  action('resume', 'Start the clock again after a pause.', { reason }),
  action('add-time', "Put time on a side's clock. The decision stays open.", {
    side: Side,
    seconds: Seconds('How much.'),
    reason,
  }),
] as const;

export const Ruling = Tagged('Ruling', "A commissioner's ruling.", RULING_ACTIONS);
export type Ruling = Static<typeof Ruling>;

const LoggedAction = Tagged(
  'LoggedAction',
  "What an entry records: a coach's action, or an organiser's, a commissioner's or the service's.",
  [
    ...ACTIONS,
    ...RULING_ACTIONS,
    action('restart-step', 'The rules have changed, so the step in progress was played again under the new ones.', {}),
    action('create-match', 'The match was made.', {
      bots: Bots,
      origin: Type.Optional(Origin),
      clock: Type.Optional(TimeLimit),
    }),
    action('reissue-token', "A seat's token was replaced, and the old one stopped working.", { seat: Seat }),
  ],
);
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
  const { by, action, events, dice } = draft;
  const seals = sealsFor(events);
  const [formatVersion, rulesVersion] = [FORMAT_VERSION, RULES_VERSION];
  const body: Omit<StoredEntry, 'hash'> = {
    seq: before.seq + 1,
    at: at.toISOString(),
    by,
    action,
    events,
    formatVersion,
    rulesVersion,
  };
  if (dice) body.dice = dice;
  if (seals.length > 0) body.seals = seals;
  return Object.assign(body, { hash: hashOf(before.hash, body) });
}

export function hashOf(previous: string, body: Omit<StoredEntry, 'hash'>): string {
  return hash('sha256', previous + canonicalJson(hideInEntry(body, BLIND)));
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

const PLAY_TYPES = new Set<string>(ACTIONS.map(({ properties }) => properties.type.const));

/** Whether the rules played it, as against the service recording something beside the game. */
export function isPlay(logged: LoggedAction): logged is Exclude<Action, { type: 'undo' }> {
  return logged.type !== 'undo' && PLAY_TYPES.has(logged.type);
}

/** For a rewind or an undo: the entry that the match went back to. Those between the two no longer count. */
export function wentBackTo({ action, events: [first] }: Pick<StoredEntry, 'action' | 'events'>): number | undefined {
  if (action.type === 'rewind') return action.seq;
  return first?.type === 'undone' ? first.seq - 1 : undefined;
}

export function isRuling(logged: LoggedAction): logged is Ruling {
  return RULING_ACTIONS.some(({ properties }) => properties.type.const === logged.type);
}
