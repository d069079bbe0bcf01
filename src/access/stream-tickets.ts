/** A browser's EventSource can send no header, so it puts a ticket in the URL: short-lived, and good for one stream. */
import { type Static, Type } from '@sinclair/typebox';
import { Problem } from '../requests/problem.js';
import { Shape, Time } from '../shapes/define.js';
import type { Caller } from './caller.js';
import type { Signer } from './signer.js';

export const StreamTicket = Shape('StreamTicket', "A short-lived pass to one match's stream, and to nothing else.", {
  ticket: Type.String({ description: "Send it as the stream's `ticket` parameter." }),
  expiresAt: Time('After this it opens no new connection. An open one goes on.'),
});
export type StreamTicket = Static<typeof StreamTicket>;

const PREFIX = 'bb7ticket';
const LIFE_MS = 15 * 60_000;

interface Claim {
  readonly caller: Caller;
  readonly matchId: string;
  readonly expires: number;
}

export function issueTicket(signer: Signer, caller: Caller, matchId: string): StreamTicket {
  const claim: Claim = { caller, matchId, expires: Date.now() + LIFE_MS };
  const ticket = signer.sign(PREFIX, Buffer.from(JSON.stringify(claim)).toString('base64url'));
  return { ticket, expiresAt: new Date(claim.expires).toISOString() };
}

export function redeemTicket(signer: Signer, ticket: string, matchId: string): Caller {
  const text = signer.verify(PREFIX, ticket);
  const claim: Claim | null = text ? JSON.parse(Buffer.from(text, 'base64url').toString()) : null;
  if (claim?.matchId === matchId && claim.expires > Date.now()) return claim.caller;
  throw new Problem('unauthenticated', 'This ticket has expired, or is not for this match. Ask for a new one.');
}
