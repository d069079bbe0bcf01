import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { CLIENT_TYPES, clientTypes } from '../scripts/client-types.js';

test("the client's types are those of the OpenAPI file. If not, run `npm run generate`", async () => {
  const fresh = await clientTypes(readFileSync('openapi/openapi.json', 'utf8'));

  expect(readFileSync(CLIENT_TYPES, 'utf8') === fresh).toBe(true);
});

test('the client bundles for a browser', async () => {
  const options = { bundle: true, write: false, platform: 'browser', format: 'esm', logLevel: 'silent' };

  const { outputFiles } = await build({ entryPoints: ['src/client/index.ts'], ...options });

  expect(outputFiles[0].text).toContain('idempotency-key');
});

test("the manual's examples compile against a browser's library, and a wrong field does not", () => {
  const examples = [...readFileSync('docs/client.md', 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  const wrong = "api.POST('/v1/matches', { body: { home: 7 } });";
  const source = [...examples, wrong].join('\n').replace('bb7-referee/client', './index.js');
  const file = `${process.cwd()}/src/client/manual.ts`;
  const options = {
    strict: true,
    skipLibCheck: true,
    types: [],
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? source : readFile(name));

  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options, host));

  expect(faults.map(({ start, file: at }) => at?.text.slice(start).split('\n')[0])).toEqual(['home: 7 } });']);
});
