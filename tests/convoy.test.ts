import { expect, test } from 'vitest';
import { joinConvoy, REST_OF_CONVOY } from '../src/requests/convoy.js';

async function stagesOf(requests) {
  let order = '';
  async function request() {
    await joinConvoy();
    order += 'a';
    await REST_OF_CONVOY;
    order += 'b';
  }
  // Each socket is read in a callback of its own, with the promises that it settles run in between.
  const arrivals = Array.from(
    { length: requests },
    () => new Promise((resolve) => setImmediate(() => resolve(request()))),
  );
  await Promise.all(arrivals);
  return order;
}

test('a lone request goes by itself', async () => {
  expect(await stagesOf(1)).toBe('ab');
});

test('requests that arrive together pass each stage together, 32 at a time', async () => {
  expect(await stagesOf(35)).toBe(`${'a'.repeat(32)}${'b'.repeat(32)}aaabbb`);
});
