import { readFileSync, statSync } from 'node:fs';
import { CAMPAIGN_FORMAT, readCampaignExport, verifyCampaign } from '../campaigns/log/proof.js';
import { MOST_BYTES, parseJson, type Receipt, readExport } from '../matches/proof/export-file.js';
import { type Verification, verifyExport } from '../matches/proof/verify.js';
import { Problem } from '../requests/problem.js';
import { transcriptLines } from './transcript.js';

export interface VerifyOptions {
  readonly key?: string[];
  readonly receipt?: string[];
  readonly json?: boolean;
  readonly transcript?: boolean;
}

/** Windows PowerShell writes what is redirected to a file as UTF-16, and Notepad offers both byte orders. */
const MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

const KEY = /^[0-9a-f]{64}$/i;

/** Prints the verdict and returns the exit code: 0 if valid, 1 if not, and 2 if the file cannot be read as an export. */
export function verifyCommand(path: string, { key = [], receipt = [], json, transcript }: VerifyOptions): number {
  try {
    const file = parseJson(readText(path));
    const anchors = { trustedKeys: key.flatMap(keysIn), receipts: receipt.map(receiptIn) };
    const isCampaign = 'format' in file && file.format === CAMPAIGN_FORMAT;
    const verdict = isCampaign
      ? verifyCampaign({ ...readCampaignExport(file), ...anchors })
      : verifyExport({ ...readExport(file), ...anchors });
    if (transcript) {
      const { entries } = file as { entries: unknown[] };
      console.log(transcriptLines(entries, isCampaign, verdict).map(printable).join('\n'));
    }
    console.log(json ? JSON.stringify(verdict, null, 2) : report(verdict));
    return verdict.valid ? 0 : 1;
  } catch (error) {
    if (!(error instanceof Problem || (error instanceof Error && 'syscall' in error))) throw error;
    console.error(
      printable(
        error.message.replace(/^The body|^(?=\/(format|matchId|signature|entries))/, (body) =>
          body ? path : `In ${path}, `,
        ),
      ),
    );
    return 2;
  }
}

function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Problem('not-found', `There is no file ${path}.`);
  // Laid out by an editor, and perhaps as UTF-16, a file is several times the size that the service takes.
  const most = 8 * MOST_BYTES;
  if (stats.size > most)
    throw new Problem(
      'too-large',
      `${path} has ${stats.size} bytes, and the most is ${most}. No export is that large.`,
    );
  const bytes = readFileSync(path);
  try {
    return new TextDecoder(MARKS[bytes.toString('hex', 0, 2)] ?? 'utf-8', { fatal: true }).decode(bytes, {
      stream: true,
    });
  } catch {
    // Read leniently, a name with an accent would look like tampering.
    throw new Problem('malformed', `${path} is neither UTF-8 nor UTF-16. Get a new copy, or save it as UTF-8.`);
  }
}

/** A key in hex, or a saved answer of /v1/signing-keys. */
function keysIn(given: string): string[] {
  if (KEY.test(given)) return [given.toLowerCase()];
  const text = statSync(given, { throwIfNoEntry: false }) ? readText(given) : '';
  const keys = [...text.matchAll(/"publicKey"\s*:\s*"([0-9a-f]{64})"/g)].flatMap(([, key]) => key ?? []);
  if (keys.length > 0) return keys;
  throw new Problem(
    'malformed',
    `--key takes a public key of 64 hex digits, or a file saved from /v1/signing-keys. ${given} is neither.`,
  );
}

function receiptIn(given: string): Receipt {
  const [, seq, hash] = /^([1-9]\d{0,8}):([0-9a-f]{64})$/i.exec(given) ?? [];
  if (!hash)
    throw new Problem(
      'malformed',
      `--receipt takes the seq and hash of a view, as in 41:9c1f…, with all 64 digits. ${given} is not one.`,
    );
  return { seq: Number(seq), hash: hash.toLowerCase() };
}

export function report({ valid, checks, anchoredUpTo, problems, summary }: Verification): string {
  const word = (passed: boolean | null): string => (passed === null ? 'not yet' : passed ? 'yes' : 'NO');
  const onlyRules = problems.every(({ code }) => code === 'rules-differ');
  const lines = [
    valid ? 'VALID' : onlyRules ? "UNCHANGED, BUT TODAY'S RULES DIFFER" : 'NOT VALID',
    `  Unchanged since it was written   ${word(checks.integrity)}`,
    `  The server's dice fit its secret ${word(checks.dice)}`,
    `  Today's rules agree              ${word(checks.rules)}`,
    `  Tied to a trusted key or hash    ${checks.anchored ? `yes, up to entry ${anchoredUpTo}` : 'NO'}`,
    ...problems.map(({ seq, code, detail }) => `  Entry ${seq} (${code}): ${detail}`),
    summary,
  ];
  return lines.map(printable).join('\n');
}

/** A forged file could otherwise write over the verdict with escape codes. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, '?');
}
