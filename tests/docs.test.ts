import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withCatalogue } from '../scripts/rulings-page.js';
import { PROBLEMS } from '../src/requests/problem.js';
import { DecisionKind } from '../src/rules/state/words.js';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const missingFrom = (page, words) => words.filter((word) => !read(page).includes(`\`${word}\``));

test('docs/rulings.md lists what the catalogue marks as a ruling or as uncertain', () => {
  expect(read('docs/rulings.md'), 'run `npm run generate`').toBe(withCatalogue(read('docs/rulings.md')));
});

test('docs/errors.md explains every error code', () => {
  expect(missingFrom('docs/errors.md', Object.keys(PROBLEMS))).toEqual([]);
});

test('docs/playing.md explains every kind of decision', () => {
  expect(missingFrom('docs/playing.md', DecisionKind.enum)).toEqual([]);
});

test('docs/operation.md explains every setting', () => {
  const settings = read('src/service/settings.ts').match(/\b(BB7_[A-Z_]+|PORT|HOST|DATABASE_URL)\b/g);
  expect(missingFrom('docs/operation.md', settings)).toEqual([]);
});

test('the skill that docs/adding-a-skill.md shows is the real file', () => {
  expect(read('docs/adding-a-skill.md')).toContain(read('src/rules/skills/two-heads.ts'));
});
