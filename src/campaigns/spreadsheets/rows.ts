import type { Columns } from './columns.js';
import type { Line } from './table.js';
import { holdsEmail, quote } from './text.js';
import type { Reading, RowError } from './types.js';

const LONGEST_NAME = 100;

/** What people type in a cell to say that it has no value. */
const NOTHING = /^([-–—]*|n\/a)$/i;

/** One row's cells by field. A cell that cannot be read records an error and gives undefined. */
export class Cells<Field extends string> {
  readonly errors: RowError[] = [];

  constructor(
    readonly line: Line,
    readonly columns: Columns<Field>,
  ) {}

  /** The cell as typed, or '' if it has no value. */
  text(field: Field): string {
    const cell = this.line.cells[this.columns.placeOf(field) ?? -1] ?? '';
    return NOTHING.test(cell) ? '' : cell;
  }

  name(field: Field): string | undefined {
    const text = this.text(field);
    const label = this.columns.labels[field];
    if (holdsEmail(text)) {
      const advice = `Take it out, or set ${field}Column to another heading.`;
      return this.refuse(field, `The ${label} holds an e-mail address, which others would see. ${advice}`);
    }
    if (text.length > LONGEST_NAME) return this.refuse(field, `Shorten the ${label} to ${LONGEST_NAME} characters.`);
    return text || undefined;
  }

  requiredName(field: Field, advice: string): string | undefined {
    return this.text(field)
      ? this.name(field)
      : this.refuse(field, `The ${this.columns.labels[field]} is missing. ${advice}`);
  }

  /** A whole number. `digits` is the cell without whatever this field allows around them. */
  count(field: Field, least: number, most: number, digits: string = this.text(field)): number | undefined {
    if (this.text(field) === '') return undefined;
    const value = Number(/^(\d+)([.,]00?)?$/.exec(digits)?.[1]);
    if (value >= least && value <= most) return value;
    const advice = `Write a whole number from ${least} to ${most}, or set ${field}Column to another heading.`;
    return this.refuse(field, `${quote(this.text(field))} cannot be the ${this.columns.labels[field]}. ${advice}`);
  }

  refuse(field: Field | null, detail: string): undefined {
    const column = field === null ? null : this.columns.headingAt(this.columns.placeOf(field));
    this.errors.push({ row: this.line.row, column, detail });
    return undefined;
  }
}

/** Reads no row while a column is in doubt. */
export function readRows<Field extends string, Row>(
  body: readonly Line[],
  columns: Columns<Field>,
  read: (cells: Cells<Field>) => Row | undefined,
): Reading<Row> {
  const reading: Reading<Row> = { rows: [], errors: [...columns.errors], columns: columns.meanings() };
  if (reading.errors.length > 0) return reading;
  for (const line of body) {
    const cells = new Cells(line, columns);
    const row = line.cells.slice(columns.headings.cells.length).some(Boolean)
      ? cells.refuse(
          null,
          'There are more cells than headings. Put quotation marks round a cell that holds the delimiter.',
        )
      : read(cells);
    reading.errors.push(...cells.errors);
    if (row !== undefined && cells.errors.length === 0) reading.rows.push(row);
  }
  if (reading.rows.length === 0 && reading.errors.length === 0) {
    const detail = 'Nothing is listed under the headings. Add a row for each entry.';
    reading.errors.push({ row: columns.headings.row, column: null, detail });
  }
  return reading;
}
