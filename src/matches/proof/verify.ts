import { type Static, Type } from '@sinclair/typebox';
import { Nullable, noted, Shape } from '../../shapes/define.js';
import type { StoredEntry } from '../entry.js';
import type { AnchoredExport } from './export-file.js';
import { checkDice, revealOf } from './fairness.js';
import { Finding } from './finding.js';
import { checkChain, checkSignature } from './integrity.js';
import { checkRules } from './legality.js';

const Unknowable = (description: string) => noted(Nullable(Type.Boolean()), description);

export const Verification = Shape('Verification', 'What can be proved of an export.', {
  valid: Type.Boolean({ description: 'Whether no problem was found. See also `checks.anchored`.' }),
  checks: Shape('VerificationChecks', 'Four things, told apart.', {
    integrity: Type.Boolean({ description: 'The chain, the seals and the signature fit.' }),
    dice: Unknowable('Every die comes from the revealed secret. Null while the match is live.'),
    rules: Type.Boolean({ description: "Today's rules give the same events." }),
    anchored: Type.Boolean({
      description: 'A trusted key signed it, or a kept hash covers it. If not, it could be forged whole.',
    }),
  }),
  problems: Type.Array(Finding, { description: 'The first bad entry of each check, earliest first.' }),
  summary: Type.String({ description: 'The verdict in plain words.' }),
});
export type Verification = Static<typeof Verification>;

/** `knownKeys` anchor a file that they signed. Unlike the file's `trustedKeys`, they do not condemn one that they did not. */
export function verifyExport(file: AnchoredExport, knownKeys: readonly string[] = []): Verification {
  const entries = file.entries as StoredEntry[];
  const broken = checkChain(file) ?? checkSignature(file);
  // A changed entry is still checked for what was changed in it, unless it cannot even be read.
  const readable =
    entries.length > 0 && entries.every((entry) => Array.isArray(entry?.events) && entry.events.every(Boolean));
  const reveal = readable ? revealOf(entries) : undefined;
  const dice = reveal && checkDice(entries, reveal);
  const rules = readable ? checkRules(file.matchId, entries) : undefined;
  const anchors = checkAnchors(file, knownKeys);

  // What goes wrong before a break in the chain comes of the break: a changed secret makes every die look wrong.
  const others = [dice, rules].filter((it) => it !== undefined).filter(({ seq }) => !broken || seq === broken.seq);
  const problems = [...(broken ? [broken] : []), ...others, ...anchors.problems].sort((a, b) => a.seq - b.seq);
  const checks = {
    integrity: !broken,
    dice: reveal ? !dice : null,
    rules: readable && !rules,
    anchored: !broken && anchors.anchored,
  };
  const shown = broken ? problems.filter(({ code }) => code !== 'rules-differ') : problems;
  return {
    valid: shown.length === 0,
    checks,
    problems: shown,
    summary: summaryOf(checks, shown, entries.length, anchors.upTo),
  };
}

function checkAnchors(
  { signature, entries, receipts = [], trustedKeys = [] }: AnchoredExport,
  knownKeys: readonly string[],
) {
  const problems: Finding[] = [];
  const hashAt = (seq: number): unknown => (entries[seq - 1] as StoredEntry | undefined)?.hash;
  const [unmet] = receipts.filter(({ seq, hash }) => hashAt(seq) !== hash).sort((a, b) => a.seq - b.seq);
  if (unmet) {
    const why =
      unmet.seq > entries.length
        ? 'ends before it'
        : 'has another hash there, so it was rewritten at or before that entry';
    problems.push({
      seq: unmet.seq,
      code: 'receipt-mismatch',
      detail: `A hash was kept for entry ${unmet.seq}, and this file ${why}.`,
    });
  }
  const isTrusted = (trustedKeys.length > 0 ? trustedKeys : knownKeys).includes(signature.publicKey);
  if (trustedKeys.length > 0 && !isTrusted) {
    problems.push({
      seq: entries.length,
      code: 'untrusted-key',
      detail: 'The file is signed by a key that is not trusted, so anyone could have made it.',
    });
  }
  const upTo = isTrusted ? entries.length : Math.max(0, ...receipts.map(({ seq }) => seq));
  return { problems, upTo, anchored: problems.length === 0 && upTo > 0 };
}

function summaryOf(
  { dice, anchored }: Verification['checks'],
  problems: readonly Finding[],
  entries: number,
  anchoredUpTo: number,
): string {
  const tampering = problems.find(({ code }) => code !== 'rules-differ');
  if (tampering) return `This file cannot be relied on. ${tampering.detail}`;
  const anchor =
    anchoredUpTo === entries
      ? 'A trusted key or a kept hash vouches for all of it.'
      : `A kept hash vouches for it up to entry ${anchoredUpTo}; the entries after that could have been forged.`;
  return [
    `All ${entries} entries fit together.`,
    dice
      ? 'Every die is the one that was fixed before play began.'
      : 'The match is live, so its dice cannot be checked yet.',
    problems[0]?.detail ?? 'Every entry follows the rules.',
    anchored
      ? anchor
      : 'Nothing vouches for the file, so it could have been forged whole: give a trusted key or a kept hash.',
  ].join(' ');
}
