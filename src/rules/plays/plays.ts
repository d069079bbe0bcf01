import { WRITTEN_PLAYS } from './book/index.js';
import type { Card } from './card.js';
import { definedPlay } from './defined-play.js';
import { heroicEffort } from './one-offs/heroic-effort.js';
import { illGetYou } from './one-offs/ill-get-you.js';
import { oldSwitcheroo } from './one-offs/old-switcheroo.js';
import { razzleDazzlePlay } from './one-offs/razzle-dazzle.js';
import { sewerMap } from './one-offs/sewer-map.js';
import { spike } from './one-offs/spike.js';
import type { PlayDefinition } from './vocabulary.js';

// A test holds each file of the book to the vocabulary.
const written = (WRITTEN_PLAYS as readonly (PlayDefinition & { rule: string })[]).map(({ rule, ...definition }) =>
  definedPlay(definition, rule),
);

/** Those that the vocabulary can say are JSON in book/. The rest need a little code each. */
export const PLAYS: readonly Card[] = [
  ...written,
  spike,
  razzleDazzlePlay,
  sewerMap,
  heroicEffort,
  illGetYou,
  oldSwitcheroo,
].sort((a, b) => a.rule.localeCompare(b.rule, 'en', { numeric: true }));
