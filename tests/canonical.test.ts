import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson } from '../src/matches/canonical.js';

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
