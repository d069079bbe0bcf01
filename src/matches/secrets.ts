/** What is secret in a match, and how it is hidden. A new kind of secret is added here and nowhere else. */

import { hash, randomBytes } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import canonicalize from 'canonicalize';
import type { Event, EventOf } from '../rules/state/events.js';
import type { State, Team } from '../rules/state/state.js';
import { Side } from '../rules/state/words.js';
import { noted, Shape } from '../shapes/define.js';
import type { StoredEntry } from './entry.js';

export const Seal = Shape('Seal', 'What stands in for a secret in the hash chain.', {
  side: noted(Side, 'Whose secret it is.'),
  commitment: Type.String({
    description: "SHA-256, in hex, of the salt followed by the secret's event as RFC 8785 JSON.",
  }),
  salt: Type.Optional(Type.String({ description: 'Shown to whoever may see the secret.' })),
});
export type Seal = Static<typeof Seal>;

/** Says whether a viewer may see a side's secrets. */
export type Sight = (side: Side) => boolean;

export const BLIND: Sight = () => false;

type SecretEvent = EventOf<'plays-picked' | 'measure-drawn'>;

function isSecret(event: Event): event is SecretEvent {
  return event.type === 'plays-picked' || event.type === 'measure-drawn';
}

/** One for each secret event, in order. The salt is random, so nobody can test the few possible secrets against it. */
export function sealsFor(events: readonly Event[]): Seal[] {
  return events.filter(isSecret).map((event) => {
    const salt = randomBytes(16).toString('hex');
    return { side: event.side, commitment: hash('sha256', salt + canonicalize(event)), salt };
  });
}

export function hideInEntry<E extends Pick<StoredEntry, 'by' | 'action' | 'events' | 'seals'>>(
  entry: E,
  sees: Sight,
): E {
  const { by, action, events, seals } = entry;
  if (!seals) return entry;
  return {
    ...entry,
    action: action.type === 'pick-play' && !(by.side && sees(by.side)) ? { type: action.type, plays: [] } : action,
    events: events.map((event) => (isSecret(event) && !sees(event.side) ? withoutSecret(event) : event)),
    seals: seals.map((seal) => (sees(seal.side) ? seal : { side: seal.side, commitment: seal.commitment })),
  };
}

function withoutSecret(event: SecretEvent): SecretEvent {
  return event.type === 'plays-picked'
    ? { type: event.type, side: event.side, count: event.count }
    : { type: event.type, side: event.side };
}

export function hideInState(state: State, sees: Sight): State {
  const shown = (side: Side): Team => {
    if (sees(side)) return state[side];
    const { specialPlays: _picked, desperateMeasure: _drawn, ...known } = state[side];
    return known;
  };
  return { ...state, home: shown('home'), away: shown('away') };
}
