import { expect, test } from 'vitest';
import { bytesOf } from '../src/api/rest/bytes.js';

test('pieces come out as UTF-8, in order', () => {
  expect(bytesOf(['a', '', 'é€', '🏈']).toString('hex')).toBe('61c3a9e282acf09f8f88');
});

test.each([1, 70_000])('bytes are copied in among the text, before %i letters', (count) => {
  const given = Buffer.from('é');
  const bytes = bytesOf(['<', given, 'x'.repeat(count)]);
  given.fill(0);
  expect(bytes.toString()).toBe(`<é${'x'.repeat(count)}`);
});

test.each([21_845, 21_846, 70_000])('%i letters of three bytes come out whole, on either side of 64 KB', (count) => {
  const bytes = bytesOf(['€'.repeat(1000), '€'.repeat(count - 1000)]);
  expect(bytes.length).toBe(3 * count);
  expect(bytes.toString()).toBe('€'.repeat(count));
});

test("one seat's answer stays as it is when another's is written", () => {
  const home = bytesOf(['home']);
  bytesOf(['away']);
  expect(home.toString()).toBe('home');
});
