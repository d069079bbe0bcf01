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
