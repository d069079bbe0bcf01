/** What is secret in a match, and how it is hidden. A new kind of secret is added here and nowhere else. */

import { hash, randomBytes } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import canonicalize from 'canonicalize';
import { forgetHand } from '../rules/referee/restore.js';
import type { Event, EventOf } from '../rules/state/events.js';
import { copyState, type State } from '../rules/state/state.js';
import { Side } from '../rules/state/words.js';
import { noted, Shape } from '../shapes/define.js';
import type { LoggedAction, StoredEntry } from './entry.js';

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

type SecretEvent = EventOf<'plays-picked' | 'measure-drawn' | 'hand-restored'>;

export function isSecret(event: Event): event is SecretEvent {
  return event.type === 'plays-picked' || event.type === 'measure-drawn' || event.type === 'hand-restored';
}

export function commitmentOf(salt: string, event: SecretEvent): string {
  return hash('sha256', salt + canonicalize(event));
}

/** One for each secret event, in order. The salt is random, so nobody can test the few possible secrets against it. */
export function sealsFor(events: readonly Event[]): Seal[] {
  return events.filter(isSecret).map((event) => {
    const salt = randomBytes(16).toString('hex');
    return { side: event.side, commitment: commitmentOf(salt, event), salt };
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
    action: by.side && sees(by.side) ? action : withoutPick(action),
    events: events.map((event) => {
      if (event.type === 'replayed' && !sees(event.side)) return { ...event, action: withoutPick(event.action) };
      return isSecret(event) && !sees(event.side) ? withoutSecret(event) : event;
    }),
    seals: seals.map(({ salt, ...seal }) => (sees(seal.side) ? { ...seal, salt } : seal)),
  };
}

function withoutPick<A extends LoggedAction>(action: A): A {
  return action.type === 'pick-play' ? { ...action, plays: [] } : action;
}

/** Only the secret's own fields go, so that the hash still covers any other. */
export function withoutSecret(event: SecretEvent): SecretEvent {
  const { plays: _picked, measure: _drawn, ...known }: SecretEvent & { plays?: unknown; measure?: unknown } = event;
  return known;
}

/** A copy, so it stays as it is when the next action is played. */
export function hideInState(state: State, sees: Sight): State {
  const shown = copyState(state);
  if (!sees('home')) forgetHand(shown.home);
  if (!sees('away')) forgetHand(shown.away);
  return shown;
}
