import { expect, onTestFinished, test } from 'vitest';
import { KeptText } from '../src/matches/kept-text.js';

/** Each part is its own field. */
function pass(text, parts) {
  const written = [];
  for (const part of parts) {
    if (!text.isStale(part)) continue;
    text.write(part);
    written.push(part);
  }
  return { whole: Buffer.from(text.finish()).toString(), written };
}

test('only a part that has changed is written again, and its neighbours make room or close up', () => {
  const text = new KeptText();
  expect(pass(text, ['a', 'b', 'c'])).toEqual({ whole: 'abc', written: ['a', 'b', 'c'] });
  expect(pass(text, ['a', 'b', 'c'])).toEqual({ whole: 'abc', written: [] });
  expect(pass(text, ['a', 'é🏈', 'c'])).toEqual({ whole: 'aé🏈c', written: ['é🏈'] });
  expect(pass(text, ['', 'é🏈', 'dd'])).toEqual({ whole: 'é🏈dd', written: ['', 'dd'] });
});

test('a text may outgrow its room', () => {
  const text = new KeptText();
  for (const long of ['', '€'.repeat(3000), '€'.repeat(30_000), 'x'])
    expect(pass(text, ['<', long, '>']).whole).toBe(`<${long}>`);
});

test('a text that has grown holds no memory but its own', () => {
  const usual = Buffer.poolSize;
  onTestFinished(() => {
    Buffer.poolSize = usual;
  });
  // As in the service, where a buffer of 16,000 bytes would come from the pool.
  Buffer.poolSize = 64 * 1024;
  const text = new KeptText();
  pass(text, ['x'.repeat(8000)]);
  expect(text.finish().buffer.byteLength).toBe(2 * 8000);
});
