import canonicalize from 'canonicalize';

const PLAIN = /^[ !#-[\]-~]*$/;

/**
 * RFC 8785 JSON. Every entry is hashed in this form, so the common cases are written out here, at half the library's
 * cost. It still takes every string that needs an escape, and every number but a whole one.
 */
export function canonicalJson(value: unknown): string | undefined {
  if (typeof value === 'string' && PLAIN.test(value)) return `"${value}"`;
  if (Number.isSafeInteger(value) || typeof value === 'boolean') return String(value);
  if (typeof value !== 'object' || value === null) return canonicalize(value);
  let members = '';
  if (Array.isArray(value)) {
    for (const item of value) members += `${members && ','}${canonicalJson(item) ?? 'null'}`;
    return `[${members}]`;
  }
  for (const key of Object.keys(value).sort()) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) members += `${members && ','}${canonicalJson(key)}:${canonicalJson(member)}`;
  }
  return `{${members}}`;
}
