export interface RowError {
  /** As the spreadsheet numbers it. */
  row: number;
  /** The heading, or null if the fault is in no one column. */
  column: string | null;
  detail: string;
}

export interface Reading<Row> {
  /** The rows that have no error. */
  rows: Row[];
  errors: RowError[];
  /** Every heading, with the field that it was read as. */
  columns: { heading: string; meaning: string | null }[];
}
