import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const SERVICE_TESTS = ['tests/{api,service}/**/*.test.ts'];
const WEB_TESTS = ['tests/web/**/*.test.ts'];

export default defineConfig({
  // Vitest would load graphql as ESM for our code and as CommonJS for Mercurius, and the two refuse each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    // Files share one import of the code, which is much quicker. So a test must undo what it spies on.
    isolate: false,
    // One more than Vitest would take: many tests wait on a database or a browser.
    maxWorkers: Math.min(availableParallelism(), 8),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'engine', include: ['tests/**/*.test.ts'], exclude: [...SERVICE_TESTS, ...WEB_TESTS] },
      },
      {
        extends: true,
        test: { name: 'service', include: SERVICE_TESTS, globalSetup: 'tests/support/global-setup.ts' },
      },
      {
        extends: true,
        test: {
          name: 'web',
          include: WEB_TESTS,
          globalSetup: 'tests/web/global-setup.ts',
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
