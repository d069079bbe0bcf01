import { stringify } from 'csv-stringify/sync';
import { markAsText } from './formulas.js';

/** CSV in which text stays text and numbers stay numbers. The byte-order mark makes Excel read it as UTF-8. */
export function writeSheet(
  headings: readonly string[],
  rows: readonly (readonly (string | number | null)[])[],
): string {
  return stringify([headings, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\r\n]/,
    cast: { string: markAsText },
  });
}
