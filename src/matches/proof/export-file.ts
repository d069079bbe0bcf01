/** A whole match as one file. docs/export.md gives the format. */

import { type Static, Type } from '@sinclair/typebox';
import type { SigningKey } from '../../access/signing-key.js';
import { isTooDeep, TOO_DEEP, whyNotJson } from '../../requests/json.js';
import { malformed, Problem } from '../../requests/problem.js';
import { Shape } from '../../shapes/define.js';
import { validatorOf } from '../../shapes/validate.js';
import { FORMAT_VERSION, type StoredEntry } from '../entry.js';

export const FORMAT = 'bb7-match';
export const MOST_BYTES = 8 * 1024 * 1024;
export const MOST_ENTRIES = 1_000_000;

/** An id, hash, key or signature in a file. What is wrong with one of this length is for the checks to find. */
export const Mark = (description?: string) => Type.String({ maxLength: 200, ...(description && { description }) });

export const Receipt = Shape('Receipt', 'The `seq` and `hash` of a view that someone kept.', {
  seq: Type.Integer({ minimum: 1 }),
  hash: Type.String({ pattern: '^[0-9a-f]{64}$', description: '64 digits of lower-case hex.' }),
});
export type Receipt = Static<typeof Receipt>;

export const ANCHORS = {
  receipts: Type.Optional(Type.Array(Receipt, { maxItems: 10_000 })),
  trustedKeys: Type.Optional(
    Type.Array(Type.String({ pattern: '^[0-9a-f]{64}$', description: 'The `publicKey` of a signing key.' }), {
      maxItems: 100,
      description: 'If any are given, the file must be signed by one.',
    }),
  ),
};

export const Signature = Shape('Signature', "The service's word that this is the log up to `seq`.", {
  keyId: Mark(),
  publicKey: Mark(),
  seq: Type.Integer(),
  hash: Mark(),
  value: Mark('Ed25519, in hex, of the format, the id, `seq` and `hash`, each on a line.'),
});
export type Signature = Static<typeof Signature>;

export const ExportFile = Shape('MatchExport', 'A whole match, which can be checked with no server.', {
  format: Mark(`Always ${FORMAT}.`),
  formatVersion: Type.Integer(),
  matchId: Mark(),
  signature: Signature,
  entries: Type.Array(Type.Unknown(), {
    maxItems: MOST_ENTRIES,
    description: "The log's entries as they were written, so their events have no `text`.",
  }),
});
export type ExportFile = Static<typeof ExportFile>;

export const AnchoredExport = Shape('AnchoredExport', 'An export, with what to hold it to.', {
  ...ExportFile.properties,
  ...ANCHORS,
});
export type AnchoredExport = Static<typeof AnchoredExport>;

const faultsIn = validatorOf(AnchoredExport);

export function signedText(matchId: string, { seq, hash }: Receipt): string {
  return [FORMAT, matchId, seq, hash].join('\n');
}

export function exportOf(matchId: string, entries: StoredEntry[], head: Receipt, key: SigningKey): ExportFile {
  const { id: keyId, publicKey } = key.public;
  const signature = { keyId, publicKey, seq: head.seq, hash: head.hash, value: key.sign(signedText(matchId, head)) };
  return { format: FORMAT, formatVersion: FORMAT_VERSION, matchId, signature, entries };
}

/** Reads a file's text, however an editor has laid it out. Keys and hashes that it names for itself vouch for nothing. */
export function parseJson(text: string): object {
  const json = text.replace(/^\uFEFF/, '').trim();
  if (isTooDeep(json)) throw malformed({ pointer: '', detail: TOO_DEEP });
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw malformed({ pointer: '', detail: whyNotJson(json) });
  }
  // Spreading a string would make a field of each character.
  if (typeof value !== 'object' || Array.isArray(value)) return {};
  const { trustedKeys: _keys, receipts: _receipts, ...file } = { ...(value as AnchoredExport) };
  return file;
}

export function parseExport(text: string): ExportFile {
  return readExport(parseJson(text));
}

/** The format is looked at first, since a newer one may differ in anything. */
export function readExport(value: unknown): AnchoredExport {
  const { format, formatVersion } = (value ?? {}) as Partial<ExportFile>;
  if (format !== FORMAT) {
    throw malformed({
      pointer: '/format',
      detail: `must be "${FORMAT}". This is no export of a match: get one from /v1/matches/{id}/export`,
    });
  }
  if (typeof formatVersion === 'number' && formatVersion > FORMAT_VERSION) {
    throw new Problem(
      'newer-format',
      `The file is in format ${formatVersion}, and this release reads up to ${FORMAT_VERSION}. Verify it with a newer release.`,
    );
  }
  const faults = faultsIn(value);
  if (typeof formatVersion === 'number' && formatVersion < 1)
    faults.push({ pointer: '/formatVersion', detail: 'must be at least 1' });
  if (faults.length > 0) throw malformed(...faults);
  return value as AnchoredExport;
}
