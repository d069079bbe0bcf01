import { type Caller, noCredential, requireScope, type Scope, type Seat } from '../access/caller.js';
import { Problem } from '../requests/problem.js';
import type { Match } from './match.js';

/** One answer whether a match is missing or someone else's, so that nobody can probe for it. */
export function noSuchMatch(): Problem {
  return new Problem('not-found', 'There is no match with that id that this key or token may see.');
}

/** The seat from which a caller sees a match. A key needs the scope, and sits with the spectators. */
export function admit(match: Match, caller: Caller, scope: Scope = 'read'): Seat {
  if (caller.kind === 'guest') throw noCredential();
  if (caller.kind === 'team') {
    throw new Problem(
      'missing-scope',
      "A campaign's token opens no match. Get a seat token from the fixture's `/seat`.",
    );
  }
  const own = caller.kind === 'seat' ? caller.matchId === match.id : caller.organisationId === match.organisationId;
  if (!own) throw noSuchMatch();
  if (caller.kind === 'seat' && caller.generation !== match.generations[caller.seat]) {
    throw new Problem('unauthenticated', "This seat's token has been reissued. Ask the organiser for the new one.");
  }
  if (caller.kind === 'seat' && scope === 'read') return caller.seat;
  requireScope(caller, scope);
  return 'spectator';
}
