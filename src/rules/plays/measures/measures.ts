import type { Card } from '../card.js';
import { assassin } from './assassin.js';
import { bananaSkin } from './banana-skin.js';
import { biasedReferee } from './biased-referee.js';
import { grudgeMatch } from './grudge-match.js';
import { hangover } from './hangover.js';
import { illegalDrugs } from './illegal-drugs.js';
import { isItATouchdown } from './is-it-a-touchdown.js';
import { knuckleDusters } from './knuckle-dusters.js';
import { magicScroll } from './magic-scroll.js';
import { razzleDazzle } from './razzle-dazzle.js';
import { setPiece } from './set-piece.js';
import { spy } from './spy.js';

/** DM-1 to DM-12, in the order of the draw's faces. */
export const MEASURES: readonly Card[] = [
  bananaSkin,
  razzleDazzle,
  hangover,
  spy,
  biasedReferee,
  isItATouchdown,
  assassin,
  illegalDrugs,
  grudgeMatch,
  knuckleDusters,
  setPiece,
  magicScroll,
];
