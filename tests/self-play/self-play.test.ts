import { beforeAll, expect, test } from 'vitest';
import { KickOffResult } from '../../src/rules/state/words.js';
import { tally } from './tally.js';

const MATCHES = 150;
let counts: Map<string, number>;

// It throws, naming the seed, if a match breaks an invariant or does not end.
beforeAll(() => {
  counts = tally(1, MATCHES);
});

test('every seeded match ends', () => {
  expect(counts.get('match-ended')).toBe(MATCHES);
});

test.each(['touchdown TD-1', 'pass-thrown', 'fouled', 'sent-off', 'pushed-into-crowd', 'injured'])(
  '%s is common',
  (what) => {
    expect(counts.get(what)).toBeGreaterThan(MATCHES / 5);
  },
);

test.each([
  'touchdown TD-3',
  'intercepted',
  'apothecary-used',
  'team-reroll-used',
  'rolled roll-off',
  ...KickOffResult.enum.map((result) => `kick-off-rolled ${result}`),
])('%s happens', (what) => {
  expect(counts.get(what)).toBeGreaterThan(0);
});
