import { defineConfig } from 'vitest/config';

const SERVICE_TESTS = ['tests/{api,service}/**/*.test.ts'];

export default defineConfig({
  // Vitest would load graphql as ESM for our code and as CommonJS for Mercurius, and the two refuse each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // The engine keeps no state between tests, so its files share one import of it.
      {
        extends: true,
        test: { name: 'engine', include: ['tests/**/*.test.ts'], exclude: SERVICE_TESTS, isolate: false },
      },
      {
        extends: true,
        test: { name: 'service', include: SERVICE_TESTS, globalSetup: 'tests/support/global-setup.ts' },
      },
    ],
  },
});
