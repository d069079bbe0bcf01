import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { publishedSchemas } from '../../src/api/published.js';
import { pointersOf } from '../support/client.js';
import { useReplica } from '../support/replica.js';

const replica = useReplica();
const anyone = () => replica.admin.as(null);
const SEVENS = '/v1/rulesets/sevens';

describe('the catalogue', () => {
  test('describes Sevens to a caller with no key', async () => {
    const sevens = await anyone().get(SEVENS);
    expect(sevens).toMatchObject({ pitch: { length: 20, width: 11 }, playersFielded: 7, options: { turnsPerHalf: 8 } });
    expect((await anyone().get('/v1/rulesets')).items).toContainEqual(sevens);
  });

  test('is open to a caller with a bad key too', async () => {
    expect((await replica.admin.as('nonsense').get(SEVENS)).id).toBe('sevens');
  });

  test.each([
    ['races', ['human', 'orc']],
    ['skills', ['block', 'catch', 'dodge', 'pass', 'sure-hands']],
    ['special-plays', []],
    ['desperate-measures', []],
    ['rules', ['TEAM-1', 'S7-8']],
  ])('lists the %s, each once', async (chapter, some) => {
    const ids = (await anyone().pages(`${SEVENS}/${chapter}`)).flat().map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(some));
    expect(ids).toEqual([...new Set(ids)]);
  });

  test('pages through a list without a gap or a repeat', async () => {
    const { items } = await anyone().get(`${SEVENS}/skills`);
    const pages = await anyone().pages(`${SEVENS}/skills?limit=2`);
    expect(pages).toHaveLength(Math.ceil(items.length / 2));
    expect(pages.flat()).toEqual(items);
  });

  test('explains the rule that each skill cites', async () => {
    for (const { rule } of (await anyone().get(`${SEVENS}/skills`)).items)
      expect((await anyone().get(`${SEVENS}/rules/${rule}`)).id).toBe(rule);
  });

  test.each(['/v1/rulesets/chess', '/v1/rulesets/constructor/races', `${SEVENS}/rules/NO-999`, '/v1/nothing'])(
    'has no %s',
    async (path) => {
      expect(await anyone().refused.get(path)).toMatchObject({ status: 404, code: 'not-found' });
    },
  );

  test.each([
    ...['0', '1001', '1.5', 'two', '', '0x10', '1e1', '%202', '1&limit=2'].map((it) => [`limit=${it}`, '/limit']),
    ['cursor=later', '/cursor'],
    ['colour=red', '/colour'],
  ])('refuses ?%s', async (query, pointer) => {
    expect(pointersOf(await anyone().refused.get(`${SEVENS}/skills?${query}`))).toEqual([pointer]);
  });

  test('refuses a path that cannot be decoded', async () => {
    expect(await anyone().refused.get('/v1/rulesets/%E0%A4')).toMatchObject({ status: 400, code: 'malformed' });
  });
});

describe('what is published', () => {
  const text = async (path) => {
    const response = await fetch(new URL(path, `${replica.url}/docs`));
    expect(response.status, path).toBe(200);
    return response.text();
  };

  test.each(Object.entries(publishedSchemas()).map(([path, schema]) => ({ path, schema })))(
    '$path is up to date',
    ({ path, schema }) => {
      expect(readFileSync(path, 'utf8') === schema, 'stale: run `npm run schemas`').toBe(true);
    },
  );

  test('/openapi.json is OpenAPI 3.1, and its references all resolve', async () => {
    const served = await text('/openapi.json');
    const { openapi, components } = JSON.parse(served);
    const named = new Set([...served.matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(([, name]) => name));
    expect(openapi).toBe('3.1.0');
    expect([...named].sort()).toEqual(Object.keys(components.schemas).sort());
  });

  test.each(['/healthz', '/readyz'])('%s answers anyone', async (path) => {
    expect(JSON.parse(await text(path))).toEqual({ status: 'ok' });
  });

  test('/docs loads nothing from another host', async () => {
    const page = await text('/docs');
    const assets = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, address]) => address);
    expect(assets.join()).toMatch(/\.css.*\.js/);
    expect(page).not.toMatch(/https?:|"\/\//);
    for (const asset of assets) {
      const source = await text(asset);
      if (asset.endsWith('.css')) expect(source, asset).not.toMatch(/@import|url\(["']?(https?:)?\/\//);
      // Left to itself, Swagger UI sends the document's address to a validator.
      if (asset.includes('initializer')) expect(source).toMatch(/validatorUrl: null/);
    }
    const policy = (await fetch(`${replica.url}/docs`)).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'self'");
    expect(JSON.parse(await text('/docs/json')).paths).toHaveProperty(['/v1/matches']);
  });
});

test('the answer to a POST may load nothing, be framed by nobody and be taken for no other type', async () => {
  const { headers } = await fetch(`${replica.url}/v1/matches`, { method: 'POST' });
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-security-policy': "default-src 'none';frame-ancestors 'none'",
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
  });
});
