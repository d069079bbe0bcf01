const EMAIL = /[^\s@]@[^\s@]+\.\p{L}{2}/u;
const LONGEST_QUOTE = 100;

// Normalising takes time by the square of a run of accents, so it is never given a long one.
const PILE_OF_ACCENTS = /(\p{M}{16})\p{M}+/gu;
const LONGEST_HEADING = 500;

export const holdsEmail = (text: string): boolean => EMAIL.test(text);

/** What may be shown of a cell: no e-mail address, and not at any length. */
export function shown(text: string): string {
  const safe = text.replace(/\S+/g, (word) => (holdsEmail(word) ? '(e-mail address)' : word));
  const letters = [...safe];
  return letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join('')}…` : safe;
}

export const quote = (text: string): string => `"${shown(text)}"`;

/** One line of text, without stray spaces or the invisible characters that pasting leaves. */
export function tidy(cell: string): string {
  return cell
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(PILE_OF_ACCENTS, '$1')
    .trim()
    .normalize('NFC');
}

/** The words of a heading or a race, whatever their case, accents and punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text
    .slice(0, LONGEST_HEADING)
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return plain.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

export const keyOf = (text: string): string => wordsOf(text).join('');

const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const oneOf = (items: readonly string[]): string => ALTERNATIVES.format(items);
