/** Whether the file is the one that was written: the chain, the seals and the signature. */

import { isDeepStrictEqual } from 'node:util';
import { isSignedBy, keyIdOf } from '../../access/signing-key.js';
import { byFace } from '../../rules/referee/dice.js';
import { hashOf, type StoredEntry } from '../entry.js';
import { commitmentOf, isSecret } from '../secrets.js';
import { type ExportFile, signedText } from './export-file.js';
import { type Finding, firstFinding } from './finding.js';

export function checkChain({ matchId, entries }: ExportFile): Finding | undefined {
  let previous = matchId;
  return firstFinding(entries as StoredEntry[], 'entry-changed', ({ hash, ...body }, seq) => {
    if (body.seq !== seq) {
      return {
        code: 'out-of-order',
        detail: `Where entry ${seq} should be, there is one numbered ${JSON.stringify(body.seq)}. An entry was dropped, repeated or moved.`,
      };
    }
    if (hashOf(previous, body) !== hash)
      return `Entry ${seq} does not fit its hash, so it was changed after it was written.`;
    previous = hash;
    const detail = sealFault(body);
    return detail && { code: 'secret-changed', detail: `In entry ${seq}, ${detail}` };
  });
}

/** The hash leaves secrets out, so each is held to its commitment instead. */
function sealFault({ action, events, seals = [] }: Omit<StoredEntry, 'hash'>): string | undefined {
  const secrets = events.filter(isSecret);
  if (secrets.length !== seals.length) return 'the seals do not match the secrets.';
  for (const [index, event] of secrets.entries()) {
    const { side, commitment, salt } = byFace(seals, index + 1);
    const isOpen = salt !== undefined || 'plays' in event || 'measure' in event;
    if (isOpen && (typeof salt !== 'string' || commitmentOf(salt, event) !== commitment))
      return `a secret of ${side} is not the one that was committed to.`;
  }

  // A pick stands twice, as the action and as the event that follows it.
  const picks = [action, ...events.flatMap((event) => (event.type === 'replayed' ? [event.action] : []))].filter(
    (it) => it.type === 'pick-play',
  );
  const picked = secrets.filter((event) => event.type === 'plays-picked');
  const agree = picks.every((pick, index) => isDeepStrictEqual(pick.plays, picked[index]?.plays ?? []));
  return agree ? undefined : 'the pick is not the one that was committed to.';
}

/** Once a match is over, every export of it opens every seal. For a file whose chain is whole. */
export function checkOpened(entries: readonly StoredEntry[]): Finding | undefined {
  if (!entries.some(({ dice }) => dice?.secret !== undefined)) return undefined;
  return firstFinding(entries, 'secret-changed', ({ seals = [] }, seq) => {
    const shut = seals.find(({ salt }) => salt === undefined);
    return shut && `In entry ${seq}, a secret of ${shut.side} is still sealed, though the match is over.`;
  });
}

/** For a file whose chain is whole. */
export function checkSignature({ matchId, signature, entries }: ExportFile): Finding | undefined {
  const { keyId, publicKey, seq, hash, value } = signature;
  const last = entries.length;
  if (keyId !== keyIdOf(publicKey) || !isSignedBy(publicKey, signedText(matchId, signature), value)) {
    return {
      seq: Math.max(1, last),
      code: 'bad-signature',
      detail: 'The signature is not one that its key made for this match.',
    };
  }
  if (seq > last)
    return {
      seq: last + 1,
      code: 'entries-missing',
      detail: `The file was signed with ${seq} entries, and has only ${last}.`,
    };
  if (seq < last)
    return { seq: seq + 1, code: 'entries-added', detail: `The file was signed with ${seq} entries, and has ${last}.` };
  if ((entries.at(-1) as StoredEntry | undefined)?.hash === hash) return undefined;
  return {
    seq,
    code: 'bad-signature',
    detail: 'The signature is for another log than this, so the chain was rebuilt after it was signed.',
  };
}
