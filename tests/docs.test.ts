import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { withCatalogue } from '../scripts/rulings-page.js';
import { PROBLEMS } from '../src/requests/problem.js';
import { DecisionKind } from '../src/rules/state/words.js';

const urlOf = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(urlOf(path), 'utf8');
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

const PAGES = [
  'README.md',
  ...readdirSync(urlOf('docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];
const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');

/** What `pattern` finds on any page and `isSound` turns down. */
function faults(textOf, pattern, isSound) {
  const found = PAGES.flatMap((page) => [...textOf(page).matchAll(pattern)].map((match) => ({ page, match })));
  expect(found).not.toEqual([]);
  return found.filter(({ page, match }) => !isSound(match, page)).map(({ page, match }) => `${page}: ${match[0]}`);
}

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file of the project, and to a heading if it names one', () => {
  const leadsSomewhere = ([, path, anchor], page) => {
    const target = path ? posix.join(posix.dirname(page), path) : page;
    return existsSync(urlOf(target)) && (!anchor || anchorsOf(target).includes(anchor));
  };
  expect(faults(proseOf, /\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g, leadsSomewhere)).toEqual([]);
});

test('the README links to every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page}`))).toEqual([]);
});

test('every source file that a page names exists', () => {
  const files = ['src', 'tests', 'web', 'scripts', 'bench', 'examples'].flatMap((folder) =>
    readdirSync(urlOf(folder), { recursive: true }).map((file) => `/${folder}/${file.replaceAll('\\', '/')}`),
  );
  const exists = ([, name]) => files.some((file) => file.endsWith(`/${name}`));
  expect(faults(proseOf, /`([\w./-]+\.(?:tsx?|mjs|py))`/g, exists)).toEqual([]);
});

test('every npm script that a page names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  expect(faults(read, /npm run (?:--silent )?([\w:-]+)/g, ([, name]) => name in scripts)).toEqual([]);
});

test('every route that a page names exists', () => {
  const routes = Object.entries(JSON.parse(read('openapi/openapi.json')).paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => new RegExp(`^${method} ${path.replace(/\{\w+\}/g, '[^/]+')}$`, 'i')),
  );
  const exists = ([, route]) => routes.some((each) => each.test(route));
  expect(faults(proseOf, /`((?:GET|POST|DELETE) \/v1[\w/{}.-]+)[`?]/g, exists)).toEqual([]);
});
