/** What an organiser does to a match, beside the game. */
import { type Static, Type } from '@sinclair/typebox';
import { type Caller, Seat } from '../access/caller.js';
import { seatToken } from '../access/seat-tokens.js';
import type { Idempotency } from '../requests/idempotency.js';
import { Shape } from '../shapes/define.js';
import { admit } from './admission.js';
import type { MatchContext } from './context.js';

export const ReissuedToken = Shape('ReissuedToken', "A seat's new token.", {
  seat: Seat,
  token: Type.String(),
  seq: Type.Integer({ description: 'The entry that tells both coaches of it.' }),
});
export type ReissuedToken = Static<typeof ReissuedToken>;

/** Whoever reissues a token could play that seat, so it goes in the log. */
export async function reissueToken(
  { book, signer }: MatchContext,
  caller: Caller,
  id: string,
  seat: Seat,
  idempotency?: Idempotency,
): Promise<ReissuedToken> {
  const { match } = await book.write(id, {
    idempotency,
    admit: (each) => admit(each, caller, 'rule'),
    draft: () => ({ by: { kind: 'organiser', side: null }, action: { type: 'reissue-token', seat }, events: [] }),
  });
  return { seat, token: seatToken(signer, id, seat, match.generations[seat]), seq: match.seq };
}

export async function deleteMatch({ book }: MatchContext, caller: Caller, id: string): Promise<void> {
  admit(await book.latest(id), caller, 'admin');
  await book.delete(id);
}
