import type { Static } from '@sinclair/typebox';
import { Problem } from '../requests/problem.js';
import { Words } from '../shapes/define.js';

export const SCOPES = ['read', 'play', 'organise', 'rule', 'admin'] as const;
export const Scope = Words('Scope', 'Something that an API key may do.', SCOPES);
export type Scope = Static<typeof Scope>;

export const SEATS = ['home', 'away', 'spectator'] as const;
export const Seat = Words('Seat', 'A place at a match.', SEATS, 'final');
export type Seat = Static<typeof Seat>;

export const DEFAULT_ORGANISATION = '00000000-0000-4000-8000-000000000001';
export const GUEST_ORGANISATION = '00000000-0000-4000-8000-000000000002';

export interface KeyHolder {
  readonly kind: 'key';
  readonly id: string;
  readonly organisationId: string;
  readonly scopes: readonly Scope[];
  /** Whether it manages every organisation. */
  readonly operator: boolean;
}

export interface SeatHolder {
  readonly kind: 'seat';
  readonly id: string;
  readonly matchId: string;
  readonly seat: Seat;
  /** How often the seat's token had been reissued when this one was made. */
  readonly generation: number;
}

/** A coach's hold on one team of a campaign, or with no team a spectator's view of it. */
export interface TeamHolder {
  readonly kind: 'team';
  readonly id: string;
  readonly campaignId: string;
  readonly teamId: string | null;
  readonly generation: number;
}

/** `id` is whom rate limits and idempotency keys belong to. */
export type Caller = KeyHolder | SeatHolder | TeamHolder | { readonly kind: 'guest'; readonly id: string };

export function noCredential(): Problem {
  return new Problem('unauthenticated', 'Send an API key or a seat token as "Authorization: Bearer …".');
}

export function requireScope(caller: Caller, scope: Scope): KeyHolder {
  if (caller.kind === 'guest') throw noCredential();
  if (caller.kind === 'key' && caller.scopes.includes(scope)) return caller;
  const held = caller.kind === 'key' ? `This key has ${caller.scopes.join(', ')}` : `This is a ${caller.kind} token`;
  throw new Problem('missing-scope', `This takes an API key with the ${scope} scope. ${held}.`, { scope });
}
