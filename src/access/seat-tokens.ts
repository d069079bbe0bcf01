import type { Seat, SeatHolder } from './caller.js';
import type { Signer } from './signer.js';

export const SEAT_PREFIX = 'bb7seat';

export function seatToken(signer: Signer, matchId: string, seat: Seat, generation: number): string {
  return signer.sign(SEAT_PREFIX, `${matchId}.${seat}.${generation}`);
}

/** Whether the token has since been replaced is for the match's log to say. */
export function readSeatToken(signer: Signer, token: string): SeatHolder | null {
  const claim = signer.verify(SEAT_PREFIX, token);
  if (!claim) return null;
  const [matchId, seat, generation] = claim.split('.') as [string, Seat, string];
  return { kind: 'seat', id: claim, matchId, seat, generation: Number(generation) };
}
