import { beforeAll, expect, test } from 'vitest';
import { PAIRINGS } from './fixtures.js';
import { frequencies, MOST_DEVIATIONS } from './frequencies.js';
import { MUST_FIRE, tally } from './tally.js';

const MATCHES = PAIRINGS.length;
let counts: Record<string, number>;

// It throws, naming the seed, if a match breaks an invariant or does not end.
beforeAll(() => {
  counts = tally(0, MATCHES);
}, 400_000);

test('each pair of the 21 races plays a match to its end, in both rulesets', () => {
  expect(counts['event match-ended']).toBe(2 * ((21 * 22) / 2));
});

test.each([
  'touchdown TD-1',
  'event pass-thrown',
  'event fouled',
  'event sent-off',
  'event pushed-into-crowd',
  'event injured',
])('%s is common', (what) => {
  expect(counts[what]).toBeGreaterThan(MATCHES / 5);
});

test('every skill, spell, kick-off result, play and measure fires', () => {
  expect(MUST_FIRE.filter((key) => !counts[key])).toEqual([]);
});

test('injuries, block faces and dodges come as often as arithmetic says', () => {
  expect(frequencies(counts).filter(({ deviations }) => !(deviations < MOST_DEVIATIONS))).toEqual([]);
});
