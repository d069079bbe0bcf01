import { type Pitch, squaresOf } from '../../pitch/pitch.js';
import type { Square } from '../../pitch/square.js';
import { rollAtLeast } from '../../referee/dice.js';
import type { Game, Offer, Rule } from '../../referee/game.js';
import type { ActionOf } from '../../state/actions.js';
import type { Player } from '../../state/state.js';
import type { Side, Spell } from '../../state/words.js';
import { pileUp } from '../harm/pile-up.js';

export type Cast = ActionOf<'cast'>;

export interface SpellRules {
  readonly rule: string;
  /** How it is aimed, for a coach who got it wrong. */
  readonly aim: string;
  offers(game: Game, side: Side): Offer<Cast>[];
  accepts(game: Game, cast: Cast): boolean;
  take(game: Game, cast: Cast): Rule;
}

/** The aiming of a spell that is cast at a square. */
export function atSquare(
  spell: Spell,
  allowed: (pitch: Pitch, to: Square) => boolean,
  sample: (pitch: Pitch, side: Side) => Square,
): Pick<SpellRules, 'offers' | 'accepts'> {
  return {
    offers: ({ rules: { pitch } }, side) => [
      {
        action: { type: 'cast', spell, to: sample(pitch, side) },
        squares: () => squaresOf(pitch).filter((to) => allowed(pitch, to)),
      },
    ],
    accepts: ({ rules: { pitch } }, { to, target }) => to !== undefined && target === undefined && allowed(pitch, to),
  };
}

/** WIZ-3, WIZ-4: it hits on a roll above the player's AG. */
export function hits(game: Game, spell: Spell, rule: string, count: number, player: Player): Rule<boolean> {
  return rollAtLeast(game, {
    for: spell,
    rule,
    count,
    player: player.id,
    needed: player.ag + 1,
    source: { kind: 'spell', id: spell },
  });
}

/** WIZ-6, WIZ-9 */
export function strike(game: Game, spell: Spell, victims: readonly Player[]): Rule {
  return pileUp(
    game,
    victims.map((victim) => [victim, { cause: spell, asIf: ['mighty-blow'], turnoverRule: 'WIZ-9' }]),
  );
}
