import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson } from '../src/matches/canonical.js';
import { sortedJson } from '../src/requests/sorted-json.js';

test('any JSON comes out as the reference implementation of RFC 8785 has it', () => {
  const values = fc.oneof(fc.jsonValue(), fc.jsonValue({ stringUnit: 'binary' }));
  fc.assert(
    fc.property(values, (value) => canonicalJson(value) === canonicalize(value)),
    { seed: 8785, numRuns: 1000 },
  );
});

test('keys sort as text, and what JSON lacks is left out', () => {
  expect(canonicalJson({ b: [undefined, -0, 1e21], 10: '"', 9: null, a: undefined })).toBe(
    '{"10":"\\"","9":null,"b":[null,0,1e+21]}',
  );
  expect(() => canonicalJson({ name: '\ud800' })).toThrow('surrogate');
});

test('an object is not taken for an earlier one that has some of its keys', () => {
  const values = fc.dictionary(fc.constantFrom('a', 'b', 'c', 'd', 'e'), fc.constantFrom(1, undefined));
  fc.assert(
    fc.property(values, (value) => canonicalJson(value) === canonicalize(value)),
    { seed: 8785, numRuns: 1000 },
  );
});

test("a key with half a surrogate pair is refused, even after a request's hash has taken it", () => {
  expect(sortedJson({ '\ud800': 1 })).toBe('{"\\ud800":1}');
  expect(() => canonicalJson({ '\ud800': 1 })).toThrow('surrogate');
});
