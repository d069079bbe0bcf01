// Rewrites the committed OpenAPI and GraphQL schemas from the shapes. A test fails while they are stale.
import { writeFileSync } from 'node:fs';
import { publishedSchemas } from '../src/api/published.js';

for (const [path, text] of Object.entries(publishedSchemas()))
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
