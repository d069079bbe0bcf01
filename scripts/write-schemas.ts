// Rewrites the committed files that are made from the code. A test fails while one of them is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { publishedSchemas } from '../src/api/published.js';
import { withCatalogue } from './rulings-page.js';

const inRepository = (path) => new URL(`../${path}`, import.meta.url);
const rulings = withCatalogue(readFileSync(inRepository('docs/rulings.md'), 'utf8'));

for (const [path, text] of Object.entries({ ...publishedSchemas(), 'docs/rulings.md': rulings }))
  writeFileSync(inRepository(path), text);
