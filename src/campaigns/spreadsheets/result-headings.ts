import type { Columns } from './columns.js';
import { keyOf } from './text.js';

export const LABELS = {
  round: 'round',
  home: 'home team',
  away: 'away team',
  homeTouchdowns: 'home touchdowns',
  awayTouchdowns: 'away touchdowns',
  homeCasualties: 'home casualties',
  awayCasualties: 'away casualties',
};

export type ResultField = keyof typeof LABELS;

// Patterns are matched against a heading in lower case, without spaces or punctuation.
const ROUND = /^(round|rnd|rd)(number|no|nr)?$/;
const NAME = '(?:team|coach|player)';

/** The things that each side has a column for. */
const KINDS = [
  kind('home', 'away', `(?:${NAME}(?:name)?|name)`),
  kind('homeTouchdowns', 'awayTouchdowns', '(?:tds?|touchdowns?|score|goals)'),
  kind('homeCasualties', 'awayCasualties', '(?:cas|casualty|casualties)'),
];

function kind(home: ResultField, away: ResultField, words: string) {
  const ofSide = (side: string) => new RegExp(`^(?:${NAME}?(?:${side})${NAME}?${words}|${words}${NAME}?(?:${side}))$`);
  return {
    sides: [
      { field: home, pattern: ofSide('home|1|a|h') },
      { field: away, pattern: ofSide('away|visitors?|visiting|2|b') },
    ] as const,
    sideless: new RegExp(`^${words}$`),
  };
}

export function isResultHeading(cell: string): boolean {
  const key = keyOf(cell);
  const patterns = KINDS.flatMap(({ sides, sideless }) => [sideless, ...sides.map(({ pattern }) => pattern)]);
  return key === 'home' || key === 'away' || [ROUND, ...patterns].some((pattern) => pattern.test(key));
}

export function findResultColumns(columns: Columns<ResultField>): void {
  const matching = (pattern: RegExp) => columns.free((heading) => pattern.test(keyOf(heading)));
  columns.choose('round', matching(ROUND));

  for (const { sides, sideless } of KINDS) {
    for (const { field, pattern } of sides) {
      // The headings of our own export win, so that "Home coach" beside "Home" is no rival.
      columns.choose(field, matching(new RegExp(`^${field}$`, 'i')));
      columns.choose(field, matching(pattern));
    }
    // "Coach, TD, Coach, TD": a heading that stands twice is once for each side, in the order of their names.
    const [home, away] = [sides[0].field, sides[1].field];
    const places = matching(sideless);
    if (!columns.isOpen(home) || !columns.isOpen(away) || places.length === 0) continue;
    const headings = new Set(places.map((place) => keyOf(columns.headings.cells[place] ?? '')));
    if (places.length === 2 && headings.size === 1) {
      if ((columns.placeOf('away') ?? 0) < (columns.placeOf('home') ?? 0)) places.reverse();
      columns.choose(home, places.slice(0, 1));
      columns.choose(away, places.slice(1));
    } else {
      const advice = `Give each side a column, and set ${home}Column and ${away}Column to their headings or letters.`;
      columns.doubt([home, away], places[0], `${columns.describe(places[0] ?? 0)} does not say whose it is. ${advice}`);
    }
  }

  columns.require('home', 'Home');
  columns.require('away', 'Away');
  columns.require('homeTouchdowns', 'Home touchdowns');
  columns.require('awayTouchdowns', 'Away touchdowns');
  if (columns.placeOf('homeCasualties') !== undefined) columns.require('awayCasualties', 'Away casualties');
  if (columns.placeOf('awayCasualties') !== undefined) columns.require('homeCasualties', 'Home casualties');

  const fields = (Object.keys(LABELS) as ResultField[]).filter((field) => columns.placeOf(field) !== undefined);
  for (const field of fields) {
    const first = fields.find((other) => columns.placeOf(other) === columns.placeOf(field));
    if (first === field) continue;
    columns.doubt([], columns.placeOf(field), `${first}Column and ${field}Column name one column. Give each its own.`);
  }
}
