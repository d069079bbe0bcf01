/** How far a player can throw. */
import { onPitch } from '../../pitch/pitch.js';
import { BAND_NAMES, lengthen, measure } from '../../pitch/range.js';
import { type Square, same, show } from '../../pitch/square.js';
import { refusal } from '../../referee/ask.js';
import type { Game, Refusal } from '../../referee/game.js';
import { cite } from '../../rulesets/ruleset.js';
import { skillsOf } from '../../skills/skill-book.js';
import { squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { BANDS, type Band } from '../../state/words.js';

export interface Range {
  readonly measured: Band;
  readonly counted: Band;
}

/** PASS-4, S7-19: how many bands longer than it measures a player's pass counts. */
export function bandShift(game: Game, thrower: Player): number {
  const own = skillsOf(game, thrower).lengthensPasses.map((skill) => skill.lengthensPasses);
  return game.rules.passShift + Math.max(0, ...own);
}

/** The range of a throw, or null if it cannot be made. */
export function rangeOf(game: Game, thrower: Player, to: Square, shift: number): Range | null {
  const from = squareOf(thrower);
  const measured = onPitch(game.rules.pitch, to) && !same(from, to) ? measure(from, to) : null;
  const counted = measured && countedBand(game, measured, shift);
  return measured && counted ? { measured, counted } : null;
}

/** WEA-6: a blizzard allows only what counts as Quick or Short. */
function countedBand(game: Game, measured: Band, shift: number): Band | null {
  const counted = lengthen(measured, shift);
  return game.state.weather === 'blizzard' && counted !== 'quick' && counted !== 'short' ? null : counted;
}

export function refuseRange(game: Game, thrower: Player, to: Square, shift: number): Refusal | null {
  if (rangeOf(game, thrower, to, shift)) return null;
  const from = squareOf(thrower);
  const cannot = `${thrower.id} cannot throw to ${show(to)}`;
  if (!onPitch(game.rules.pitch, to)) return refusal('PASS-2', `${cannot}: it is off the pitch.`);
  if (same(from, to)) return refusal('PASS-2', `${cannot}: it is his own square.`);

  const longest = BANDS.findLast((band) => countedBand(game, band, shift));
  const reach = longest ? `He can reach what measures as a ${BAND_NAMES[longest]}.` : 'He can make no throw at all.';
  const measured = measure(from, to);
  if (!measured) return refusal('PASS-3', `${cannot}: it is beyond the range ruler. ${reach}`);
  const counted = lengthen(measured, shift);
  if (counted)
    return refusal('WEA-6', `${cannot}: it counts as a ${BAND_NAMES[counted]}, which a blizzard forbids. ${reach}`);
  return refusal(
    cite(game, 'PASS-4'),
    `${cannot}: it measures as a ${BAND_NAMES[measured]}, which is too far for him. ${reach}`,
  );
}
