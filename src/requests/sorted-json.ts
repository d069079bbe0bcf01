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
  for (const key of sortedKeys(value)) {
    const member = (value as Record<string, unknown>)[key];
    if (member !== undefined) members += `${members && ','}${quoted(key, write)}:${sortedJson(member, write)}`;
  }
  return `{${members}}`;
}

/** Most objects have few keys, and an insertion sort needs none of the working arrays that `sort` sets up. */
function sortedKeys(value: object): string[] {
  const keys = Object.keys(value);
  if (keys.length > 16) return keys.sort();
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] ?? '';
    let place = next;
    for (; place > 0 && (keys[place - 1] ?? '') > key; place--) keys[place] = keys[place - 1] ?? '';
    keys[place] = key;
  }
  return keys;
}
