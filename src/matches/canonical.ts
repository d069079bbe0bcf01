import canonicalize from 'canonicalize';
import { sortedJson } from '../requests/sorted-json.js';

/**
 * RFC 8785 JSON. Every entry is hashed in this form, so the library takes only the hard cases: every string that needs an
 * escape, and every number but a whole one.
 */
export function canonicalJson(value: unknown): string | undefined {
  return sortedJson(value, canonicalize);
}
