/** docs/export.md is a promise to checkers in other languages. */
import { createHmac, hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SigningKey } from '../src/access/signing-key.js';
import { dieStream } from '../src/matches/dice.js';
import { exportOf, parseExport } from '../src/matches/proof/export-file.js';
import { checkChain, checkSignature } from '../src/matches/proof/integrity.js';
import { MEASURES } from '../src/rules/plays/measures/measures.js';

const page = readFileSync('docs/export.md', 'utf8');
const vectors = page.slice(page.indexOf('## Test vectors'));
const block = (language) => new RegExp(`\`\`\`${language}\\n(.*?)\\n\`\`\``, 's').exec(vectors)[1];

test('the dice vectors are what the service rolls', () => {
  const rows = vectors.match(/^\|.*\d \|$/gm).map((row) => row.split('|').map((cell) => cell.trim()));
  expect(rows).toHaveLength(6);
  const u32 = (value) => Number(value).toString(16).padStart(8, '0');
  const str = (text) => u32(Buffer.byteLength(text)) + Buffer.from(text).toString('hex');
  for (const [, secret, home, away, stream, epoch, number, sides, digest, face] of rows) {
    expect(dieStream(secret, { home, away }, stream, Number(number), Number(epoch))(Number(sides))).toBe(Number(face));
    const message = str(home) + str(away) + str(stream) + u32(epoch) + u32(number);
    expect(createHmac('sha256', secret).update(message, 'hex').digest('hex').slice(0, 16)).toBe(digest);
  }
});

test('the sample file has the chain, seal and signature that the service would give it', () => {
  const file = parseExport(block('json'));
  expect([checkChain(file), checkSignature(file)]).toEqual([undefined, undefined]);
  expect(exportOf(file.matchId, file.entries, file.entries[1], new SigningKey('07'.repeat(32)))).toEqual(file);

  const [first, second] = block('text').split('\n');
  expect(hash('sha256', hash('sha256', file.matchId + first) + second)).toBe(file.signature.hash);
});

test('the page and the Python checker list the measures in the order of their faces', () => {
  const ids = MEASURES.map(({ id }) => id);
  const listed = (text, pattern) => pattern.exec(text)[1].match(/(?<=[`"])[a-z][a-z-]+(?=[`"])/g);
  expect(listed(page, /Faces 1 to 12 are (.*?)\./s)).toEqual(ids);
  expect(listed(readFileSync('examples/check_export.py', 'utf8'), /MEASURES = \((.*?)\)/s)).toEqual(ids);
});

test('the page explains every finding', () => {
  const source = readdirSync('src/matches/proof').map((name) => readFileSync(`src/matches/proof/${name}`, 'utf8'));
  const codes = [...source.join().matchAll(/(?:code: |firstFinding\([^,]+, )'([a-z-]+)'/g)].map(([, code]) => code);
  expect(codes.length).toBeGreaterThan(10);
  expect(codes.filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
});
