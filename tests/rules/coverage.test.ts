import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Rules that nothing in the engine plays, each with the reason. */
const EXEMPT = {
  'IP-2': 'The engine moves the marker itself, so the penalty never falls.',
  'APO-5': 'There are no niggling injuries.',
};

const ID = '[A-Z][A-Z0-9]*(?:-[A-Z0-9]+)+';
/** A title follows `test(`, or the table of a `test.each`. */
const TITLE = new RegExp(`(?:\\btest|\\))\\(\\s*['"\`](${ID}(?:, ${ID})*): `, 'g');

function filesIn(folder, ending) {
  const root = new URL(folder, import.meta.url);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(new URL(name, root), 'utf8'));
}

const rules = filesIn('../../src/rules/rulebook/', '.json').flatMap((text) => Object.keys(JSON.parse(text)));
const named = new Set(
  filesIn('../', '.test.ts').flatMap((text) => [...text.matchAll(TITLE)].flatMap(([, ids]) => ids.split(', '))),
);

test('every rule in the rulebook is named at the start of a test title', () => {
  expect(rules).not.toEqual([]);
  expect(rules.filter((id) => !named.has(id) && !(id in EXEMPT))).toEqual([]);
});

test('no exemption is for a rule that now has a test, or that the rulebook lacks', () => {
  expect(Object.keys(EXEMPT).filter((id) => named.has(id) || !rules.includes(id))).toEqual([]);
});
