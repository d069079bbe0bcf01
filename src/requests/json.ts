/** Why a text that JSON.parse has refused is not JSON, in words that quote none of it. */
export function whyNotJson(text: string): string {
  const trimmed = text.trim();
  if (trimmed === '') return 'is empty';
  const outsideStrings = trimmed.replace(/\\./gs, '').replace(/"[^"]*"/g, '');
  const isCutShort =
    trimmed.startsWith('{') &&
    (outsideStrings.includes('"') || outsideStrings.split('{').length > outsideStrings.split('}').length);
  return isCutShort
    ? 'is not valid JSON: it stops short of its end, as a truncated file does. Get a whole copy'
    : 'is not valid JSON';
}

export const MAX_NESTING = 64;
export const TOO_DEEP = `is nested too deeply: the limit is ${MAX_NESTING} levels`;

/** Asked before parsing, since whatever walks a deep value afterwards runs out of stack. */
export function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const sign = json[index];
    if (sign === '"') inString = !inString;
    else if (inString) index += sign === '\\' ? 1 : 0;
    else if (sign === ']' || sign === '}') depth--;
    else if ((sign === '[' || sign === '{') && ++depth > MAX_NESTING) return true;
  }
  return false;
}
