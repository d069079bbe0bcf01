import { parse } from 'csv-parse/sync';
import { unmark } from './formulas.js';
import { tidy } from './text.js';
import type { RowError } from './types.js';

export const MAX_ROWS = 10_000;
export const MAX_COLUMNS = 256;
/** The headings are looked for in this many rows. */
const TOP_ROWS = 30;

const DELIMITERS = [',', ';', '\t', '|'];
const SEP_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(\r\n|\n|\r)/i;

export interface Line {
  row: number;
  cells: string[];
}

/** Blank rows are left out, and so are repeats of the headings. */
export interface Table {
  titles: Line[];
  headings: Line;
  body: Line[];
}

/** Finds the delimiter and the row of headings together: they are the ones under which most headings are known. */
export function readTable(file: string, isHeading: (cell: string) => boolean, example: string): Table | RowError {
  const fault = (row: number, detail: string): RowError => ({ row, column: null, detail });
  if (file.includes('\0') || file.startsWith('PK\x03\x04')) {
    return fault(1, 'This is a workbook, or holds zero bytes as no text does. Save the sheet as CSV.');
  }
  const unmarked = file.replace(/^\uFEFF+/, '');
  // Excel does not show a sep= line, so it takes no row number.
  const declared = SEP_LINE.exec(unmarked);
  const text = withoutBlankEnd(unmarked.slice(declared?.[0].length));
  if (text === '') return fault(1, `The file is empty. It needs a row of headings, such as ${example}.`);

  const tries = (declared?.[1] ? [declared[1]] : DELIMITERS).map((delimiter) => ({
    delimiter,
    ...split(text, delimiter, TOP_ROWS),
  }));
  const [best] = tries
    .flatMap(({ delimiter, lines }) =>
      lines.map((line) => ({ delimiter, line, known: line.cells.slice(0, MAX_COLUMNS).filter(isHeading).length })),
    )
    .sort((a, b) => b.known - a.known);
  if (!best?.known) {
    const advice = `Add a row such as ${example}, or name your own headings with the parameters that end in Column.`;
    if (tries.every(({ broken }) => broken)) return strayQuote((tries[0]?.lines.length ?? 0) + 1);
    return fault(1, `No known heading is in the first ${TOP_ROWS} rows. ${advice}`);
  }

  const { lines, broken } = split(text, best.delimiter, MAX_ROWS + 1);
  if (broken) return strayQuote(lines.length + 1);
  if (lines.length > MAX_ROWS) return fault(MAX_ROWS + 1, `A file may have ${MAX_ROWS} rows. Import it in parts.`);
  const wide = lines.find(({ cells }) => cells.slice(MAX_COLUMNS).some(Boolean));
  if (wide) return fault(wide.row, `A file may have ${MAX_COLUMNS} columns. Delete those that are not needed.`);

  const headings = { row: best.line.row, cells: best.line.cells.slice(0, MAX_COLUMNS) };
  const filled = lines.filter(({ cells }) => cells.some(Boolean));
  const repeats = ({ cells }: Line) => headings.cells.every((heading, index) => heading === (cells[index] ?? ''));
  return {
    titles: filled.filter(({ row }) => row < headings.row),
    headings,
    body: filled.filter((line) => line.row > headings.row && !repeats(line)),
  };
}

/** The rows up to the limit, or up to the first that cannot be read. */
function split(text: string, delimiter: string, limit: number): { lines: Line[]; broken: boolean } {
  const lines: Line[] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      to: limit,
      on_record: (cells: string[]) => {
        // A quote that was never closed would otherwise swallow rows up to the next one.
        if (cells.some((cell) => cell.startsWith('"') && cell.includes(delimiter) && /[\r\n]/.test(cell))) {
          throw new Error('stray quote');
        }
        lines.push({ row: lines.length + 1, cells: cells.map((cell) => tidy(unmark(cell))) });
        return cells;
      },
    });
    return { lines, broken: false };
  } catch {
    // The parser's own message quotes the file, which may hold e-mail addresses.
    return { lines, broken: true };
  }
}

function strayQuote(row: number): RowError {
  const detail = 'A quotation mark is out of place. Put the whole cell in quotation marks, and double any inside it.';
  return { row, column: null, detail };
}

/** Spreadsheets save every row that was ever formatted, and those must not count against the limit. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s,;|]/.test(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return end === 0 ? '' : lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}
