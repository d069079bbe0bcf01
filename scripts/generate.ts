// Rewrites the committed files that are made from others. A test fails while one of them is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { CLIENT_TYPES, clientTypes } from './client-types.js';
import { PLAY_INDEX, playIndex } from './play-index.js';

const inRepository = (path) => new URL(`../${path}`, import.meta.url);

// The engine imports the index, so that is written before the engine is loaded.
writeFileSync(inRepository(PLAY_INDEX), playIndex());
const { publishedSchemas } = await import('../src/api/published.js');
const { withCatalogue } = await import('./rulings-page.js');

const rulings = withCatalogue(readFileSync(inRepository('docs/rulings.md'), 'utf8'));
const schemas = publishedSchemas();
const types = await clientTypes(schemas['openapi/openapi.json']);
for (const [path, text] of Object.entries({ ...schemas, [CLIENT_TYPES]: types, 'docs/rulings.md': rulings }))
  writeFileSync(inRepository(path), text);
