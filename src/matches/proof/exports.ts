/** Exports and their verification, as the running service offers them. */

import type { Caller } from '../../access/caller.js';
import { isUuid } from '../../requests/page.js';
import { withinSeconds } from '../../requests/time-limit.js';
import { findMatch } from '../../store/match-log.js';
import { admit } from '../admission.js';
import type { MatchContext } from '../context.js';
import { hideInEntry } from '../secrets.js';
import { sightOf } from '../views.js';
import { type AnchoredExport, type ExportFile, exportOf } from './export-file.js';
import { type Verification, verifyExport } from './verify.js';

export const VERIFY_SECONDS = 5;

/** A service has others to serve. The command has no such limit. */
export function inTime(verify: () => Verification): Verification {
  return withinSeconds(VERIFY_SECONDS, 'Check the file with `bb7 verify`.', verify);
}

export async function exportMatch({ book, signingKey }: MatchContext, caller: Caller, id: string): Promise<ExportFile> {
  const match = await book.latest(id);
  const sees = sightOf(match, admit(match, caller));
  const entries = await book.entries(id, 1, match.seq);
  return exportOf(
    id,
    entries.map((entry) => hideInEntry(entry, sees)),
    match,
    signingKey,
  );
}

/** A file that claims to be one of this service's own matches must carry this service's signature. */
export async function verifyFile({ db, signingKey }: MatchContext, file: AnchoredExport): Promise<Verification> {
  const own = [signingKey.public.publicKey];
  const isOurs = isUuid(file.matchId) && (await findMatch(db, 'id', file.matchId)) !== undefined;
  // Whatever keys come with it: a forger could have put his own in the file.
  const isImpostor = isOurs && !own.includes(file.signature.publicKey);
  return inTime(() => verifyExport(isImpostor ? { ...file, trustedKeys: own } : file, own));
}
