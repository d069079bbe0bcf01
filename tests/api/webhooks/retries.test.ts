import { expect, test } from 'vitest';
import { verdictOn } from '../../../src/webhooks/retries.js';
import { rotated, signedHeaders } from '../../../src/webhooks/secrets.js';

const NOW = Date.UTC(2030, 0, 1);
const HOUR = 3600;
const first = (status, retryAfter?) => verdictOn({ status, text: '', retryAfter }, 0, NOW, 0.5);

function gapsAt(chance) {
  const gaps = [];
  for (;;) {
    const { status, retryIn } = verdictOn({ status: null, error: 'down' }, gaps.length, NOW, chance);
    if (status === 'failed') return gaps;
    gaps.push(retryIn);
  }
}

test('gaps grow, vary by a tenth either way, and add up to about three days', () => {
  const [short, usual, long] = [0, 0.5, 1].map(gapsAt);
  for (const [index, gap] of usual.entries()) {
    expect([short[index] / gap, long[index] / gap]).toEqual([expect.closeTo(0.9), expect.closeTo(1.1)]);
    expect(short[index]).toBeGreaterThan(long[index - 1] ?? 0);
  }
  expect(usual.reduce((sum, gap) => sum + gap) / (24 * HOUR)).toBeCloseTo(3, 1);
});

test('only 2xx succeeds, and only 410 is given up at once', () => {
  const statuses = [200, 299, 199, 300, 304, 400, 404, 500, 410].map((status) => first(status).status);
  expect(statuses).toEqual(['delivered', 'delivered', ...Array(6).fill('pending'), 'failed']);
});

test.each([
  ['120', 120],
  ['Tue, 01 Jan 2030 01:00:00 GMT', HOUR],
  ['9'.repeat(400), 24 * HOUR],
  ['1', 2],
  ['Mon, 31 Dec 2029 00:00:00 GMT', 2],
  ['soon', 2],
])('Retry-After %.30s makes the first gap %i seconds', (retryAfter, seconds) => {
  expect(first(500, retryAfter).retryIn).toBe(seconds);
});

test('with 429 or 503, Retry-After holds the whole webhook', () => {
  expect([429, 503, 500].map((status) => first(status, '60').holdFor)).toEqual([60, 60, 0]);
});

test('each old secret signs until its own overlap ends, which a later rotation can only shorten', () => {
  const once = rotated({ secret: 'whsec_AAAA', oldSecrets: [] }, 60, NOW);
  const signaturesAt = (secrets) =>
    [9, 10, 59, 60, 100].map(
      (seconds) => signedHeaders(secrets, 'id', '{}', NOW + seconds * 1000)['webhook-signature'].split(' ').length,
    );
  expect(signaturesAt(once)).toEqual([2, 2, 2, 1, 1]);
  expect(signaturesAt(rotated(once, 100, NOW))).toEqual([3, 3, 3, 2, 1]);
  expect(signaturesAt(rotated(once, 10, NOW))).toEqual([3, 1, 1, 1, 1]);
});
