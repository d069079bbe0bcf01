const PLAIN = /^[ !#-[\]-~]*$/;
/** Field names and the game's words are short and come again and again. Users' words come too, so only so many are kept. */
const [LONGEST_KEPT, MOST_KEPT] = [20, 5000];
const quotes = new Map<string, string>();

/** Writes a string that needs an escape, or a number that is not whole. */
type Writer = (value: unknown) => string | undefined;

function quoted(text: string, write: Writer): string | undefined {
  const isShort = text.length <= LONGEST_KEPT;
  const known = isShort && quotes.get(text);
  if (known) return known;
  if (!PLAIN.test(text)) return write(text);
  if (!isShort) return `"${text}"`;
  if (quotes.size >= MOST_KEPT) quotes.clear();
  const json = JSON.stringify(text);
  quotes.set(text, json);
  return json;
}

/** JSON with each object's keys in order and no white space, so that equal values have one hash. */
export function sortedJson(value: unknown, write: Writer = JSON.stringify): string | undefined {
  if (typeof value === 'string') return quoted(value, write);
  if (Number.isSafeInteger(value) || typeof value === 'boolean') return `${value}`;
  if (typeof value !== 'object' || value === null) return write(value);
  let members = '';
  if (Array.isArray(value)) {
    for (const item of value) members += `${members && ','}${sortedJson(item, write) ?? 'null'}`;
    return `[${members}]`;
  }
  for (const { key, first, later } of fieldsOf(value, write)) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) members += (members ? later : first) + sortedJson(member, write);
  }
  return members ? `${members}}` : '{}';
}

interface Field {
  readonly key: string;
  /** What comes before its value, as an object's first member and as a later one. */
  readonly first: string;
  readonly later: string;
}

/** The lists of keys that have been seen, by their last key. Most objects are of a few kinds. */
const layouts = new Map<string | undefined, { keys: string[]; fields: Field[] }[]>();
const [MOST_KEYS, MOST_ALIKE, MOST_LAST_KEYS] = [16, 16, 200];

function fieldsOf(value: object, write: Writer): Field[] {
  const keys = Object.keys(value);
  const alike = layouts.get(keys[keys.length - 1]) ?? [];
  for (const known of alike)
    if (known.keys.length === keys.length && known.keys.every((key, index) => key === keys[index])) return known.fields;

  // Joined, as the text that `+` gives is a tree of pieces.
  const fields = keys.toSorted().map((key) => {
    const name = quoted(key, write);
    return { key, first: ['{', name, ':'].join(''), later: [',', name, ':'].join('') };
  });
  if (keys.length > MOST_KEYS || !keys.every((key) => key.length <= LONGEST_KEPT && PLAIN.test(key))) return fields;
  if (layouts.size >= MOST_LAST_KEYS) layouts.clear();
  layouts.set(keys.at(-1), [...alike, { keys, fields }].slice(-MOST_ALIKE));
  return fields;
}
