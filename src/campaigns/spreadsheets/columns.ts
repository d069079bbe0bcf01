import type { Line } from './table.js';
import { keyOf, oneOf, quote, shown, tidy } from './text.js';
import type { Reading, RowError } from './types.js';

/** Which column holds which field. A doubt is recorded as an error, and leaves the field without a column. */
export class Columns<Field extends string> {
  readonly errors: RowError[] = [];
  readonly #places = new Map<Field, number>();
  readonly #doubted = new Set<Field>();
  /** Fields that need no more looking for: found, or switched off by the caller. */
  readonly #settled = new Set<Field>();

  constructor(
    readonly headings: Line,
    /** What a message calls each field. */
    readonly labels: Readonly<Record<Field, string>>,
    named: Partial<Record<Field, string>>,
  ) {
    for (const field of Object.keys(labels) as Field[]) {
      const heading = named[field];
      if (heading !== undefined) this.#name(field, tidy(heading));
    }
  }

  placeOf(field: Field): number | undefined {
    return this.#places.get(field);
  }

  isOpen(field: Field): boolean {
    return !this.#settled.has(field) && !this.#doubted.has(field);
  }

  /** The columns that no field has taken and whose heading passes the test. */
  free(test: (heading: string) => boolean): number[] {
    const taken = new Set(this.#places.values());
    return this.headings.cells.flatMap((heading, place) => (!taken.has(place) && test(heading) ? [place] : []));
  }

  /** Gives an open field its column, if there is exactly one candidate. */
  choose(field: Field, candidates: readonly number[]): void {
    const [place, rival] = candidates;
    if (place === undefined || !this.isOpen(field)) return;
    this.#settled.add(field);
    if (rival === undefined) {
      this.#places.set(field, place);
      return;
    }
    const choices = oneOf(candidates.map((candidate) => this.describe(candidate)));
    const advice = `Set ${field}Column to the heading or letter of the right one.`;
    this.doubt([field], place, `The ${this.labels[field]} could be in ${choices}. ${advice}`);
  }

  doubt(fields: readonly Field[], place: number | undefined, detail: string): void {
    for (const field of fields) this.#doubted.add(field);
    this.errors.push({ row: this.headings.row, column: this.headingAt(place), detail });
  }

  require(field: Field, usualHeading: string): void {
    if (this.#places.has(field) || this.#doubted.has(field)) return;
    const advice = `Head one "${usualHeading}", or set ${field}Column to its heading.`;
    this.doubt([field], undefined, `No column holds the ${this.labels[field]}. ${advice}`);
  }

  headingAt(place: number | undefined): string | null {
    return place === undefined ? null : shown(this.headings.cells[place] || letterOf(place));
  }

  describe(place: number): string {
    return `${quote(this.headings.cells[place] ?? '')} (column ${letterOf(place)})`;
  }

  meanings(): Reading<never>['columns'] {
    const fields = new Map([...this.#places].reverse().map(([field, place]) => [place, field]));
    return this.headings.cells
      .map((heading, place) => ({ heading: shown(heading), meaning: fields.get(place) ?? null }))
      .filter(({ heading, meaning }) => heading !== '' || meaning !== null);
  }

  #name(field: Field, heading: string): void {
    if (heading !== '') {
      const where = (test: (cell: string, place: number) => boolean) =>
        this.headings.cells.flatMap((cell, place) => (test(cell, place) ? [place] : []));
      const found = [
        where((cell) => cell === heading),
        where((_, place) => letterOf(place) === heading),
        where((cell) => sameHeading(cell, heading)),
      ].find((places) => places.length > 0);
      if (found) this.choose(field, found);
      else {
        const known = oneOf(this.headings.cells.filter(Boolean).map(quote));
        this.doubt([field], undefined, `${field}Column is ${quote(heading)}, which is no heading. Use ${known}.`);
      }
    }
    this.#settled.add(field);
  }
}

/** Whether the caller has named this cell as the heading of some field. */
export function isNamed(cell: string, named: Partial<Record<string, string>>): boolean {
  return Object.values(named).some((heading) => heading && sameHeading(cell, heading));
}

function sameHeading(cell: string, heading: string): boolean {
  return cell === heading || (keyOf(cell) !== '' && keyOf(cell) === keyOf(heading));
}

function letterOf(place: number): string {
  return (place < 26 ? '' : letterOf(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));
}
