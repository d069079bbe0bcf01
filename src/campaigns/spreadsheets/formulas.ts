// A spreadsheet set up for semicolons may start a cell inside one of ours, so those places count as starts too.
const START = '(^|[;\\t\\r\\n])';
const FORMULA = `(?=['" ]*[-=+@\\uFF0D\\uFF1D\\uFF0B\\uFF20])`;
const UNMARKED = new RegExp(`${START}${FORMULA}`, 'g');
const MARKED = new RegExp(`${START}'${FORMULA}`, 'g');

/** Puts an apostrophe before whatever a spreadsheet would run as a formula. */
export const markAsText = (text: string): string => text.replace(UNMARKED, "$1'");

export const unmark = (text: string): string => text.replace(MARKED, '$1');
