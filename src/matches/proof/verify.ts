import { type Static, Type } from '@sinclair/typebox';
import { byFace } from '../../rules/referee/dice.js';
import { Nullable, noted, Shape } from '../../shapes/define.js';
import type { StoredEntry } from '../entry.js';
import type { AnchoredExport } from './export-file.js';
import { checkDice, revealOf } from './fairness.js';
import { Finding, firstFinding } from './finding.js';
import { checkChain, checkOpened, checkSignature } from './integrity.js';
import { checkRules } from './legality.js';

const Unknowable = (description: string) => noted(Nullable(Type.Boolean()), description);

export const Verification = Shape('Verification', 'What can be proved of an export.', {
  valid: Type.Boolean({ description: 'Whether no problem was found. See also `checks.anchored`.' }),
  checks: Shape('VerificationChecks', 'Four things, told apart.', {
    integrity: Type.Boolean({ description: 'The chain, the seals and the signature fit.' }),
    dice: Unknowable('Every die that the server rolled comes from the revealed secret. Null while the match is live.'),
    rules: Type.Boolean({ description: "Today's rules give the same events." }),
    anchored: Type.Boolean({
      description: 'A trusted key signed it, or a kept hash covers it. If not, it could be forged whole.',
    }),
  }),
  anchoredUpTo: Type.Integer({ description: 'The last entry that a trusted key or a kept hash vouches for, or 0.' }),
  problems: Type.Array(Finding, { description: 'The first bad entry of each check, earliest first.' }),
  summary: Type.String({ description: 'The verdict in plain words.' }),
});
export type Verification = Static<typeof Verification>;

/** `knownKeys` anchor a file that they signed. Unlike the file's `trustedKeys`, they do not condemn one that they did not. */
export function verifyExport(file: AnchoredExport, knownKeys: readonly string[] = []): Verification {
  const entries = file.entries as StoredEntry[];
  const broken = checkChain(file) ?? checkOpened(entries) ?? checkSignature(file) ?? checkReadable(entries);
  // A changed entry is still checked for what was changed in it, unless it cannot even be read.
  const readable = entries.length > 0 && !checkReadable(entries);
  const reveal = readable ? revealOf(entries) : undefined;
  const dice = reveal && checkDice(entries, reveal);
  const rules = readable ? checkRules(file.matchId, entries) : undefined;
  const anchors = checkAnchors(file, knownKeys);

  // What goes wrong elsewhere than at a break in the chain comes of the break: a changed secret makes every die look wrong.
  const others = broken ? [broken, dice?.seq === broken.seq ? dice : undefined] : [dice, rules];
  const problems = [...others, ...anchors.problems].filter((it) => it !== undefined).sort((a, b) => a.seq - b.seq);
  const anchoredUpTo = broken || anchors.problems.length > 0 ? 0 : anchors.upTo;
  const checks = {
    integrity: !broken,
    dice: reveal ? !dice : null,
    rules: readable && !rules,
    anchored: anchoredUpTo > 0,
  };
  return {
    valid: problems.length === 0,
    checks,
    anchoredUpTo,
    problems,
    summary: summaryOf(entries, { checks, anchoredUpTo, problems }),
  };
}

function checkReadable(entries: readonly StoredEntry[]): Finding | undefined {
  return firstFinding(entries, 'unreadable-entry', ({ events }, seq) =>
    events.every((event) => typeof event?.type === 'string')
      ? undefined
      : `Entry ${seq} holds something that is no event.`,
  );
}

export function checkAnchors(
  { signature, entries, receipts = [], trustedKeys = [] }: Omit<AnchoredExport, 'matchId'>,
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
  return { problems, upTo };
}

function summaryOf(
  entries: readonly StoredEntry[],
  { checks, anchoredUpTo, problems }: Pick<Verification, 'checks' | 'anchoredUpTo' | 'problems'>,
): string {
  const tampering = problems.find(({ code }) => code !== 'rules-differ');
  if (tampering) return `This file cannot be relied on. ${tampering.detail}`;
  const { action, dice } = byFace(entries, 1);
  const origin = action.type === 'create-match' && action.origin;

  return [
    entries.length === 1 ? 'Its one entry is whole.' : `All ${entries.length} entries fit together.`,
    origin &&
      `It is a fork, and takes its first position on trust from entry ${origin.seq} of match ${origin.matchId}.`,
    diceVerdict(checks.dice, dice?.mode),
    problems[0] ? `${problems[0].detail} This alone is no sign of tampering.` : 'Every entry follows the rules.',
    anchorVerdict(anchoredUpTo, entries.length),
  ]
    .filter(Boolean)
    .join(' ');
}

export function anchorVerdict(upTo: number, entries: number): string {
  if (upTo === 0)
    return 'Nothing vouches for the file, so it could have been forged whole: give a trusted key or a kept hash.';
  if (upTo === entries) return 'A trusted key or a kept hash vouches for all of it.';
  return `A kept hash vouches for it up to entry ${upTo}; the entries after that could have been forged.`;
}

function diceVerdict(checked: boolean | null, mode: string | undefined): string {
  if (!checked) return 'The match is live, so its dice cannot be checked yet.';
  if (mode === 'table')
    return 'The coaches rolled their own dice, so nothing here can prove those fair. Any that the server rolled come from its secret.';
  const fixed = 'Every die is the one that was fixed before play began.';
  return mode === 'seeded' ? `${fixed} They were seeded, so whoever chose the seed could foresee them.` : fixed;
}
