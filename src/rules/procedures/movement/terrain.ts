/** The rolls that each step would take, on a board that stays as it is. */

import { type Hazard, type Luck, prospectsOf, remembered } from '../../odds/luck.js';
import { indexOf, neighboursOn } from '../../pitch/pitch.js';
import type { Square } from '../../pitch/square.js';
import { net } from '../../referee/dice.js';
import type { Game } from '../../referee/game.js';
import { can, skillsWith } from '../../skills/skill-book.js';
import { hasBall, hasTackleZone, opponentsOf, playerOf, squareOf } from '../../state/board.js';
import type { Player } from '../../state/state.js';
import { neededFor, passes, type Test } from '../rolls/test.js';
import { dodgeTest, mustDodge, rollDodge } from './dodge.js';
import { isHeld, pickUpTest, rushTest } from './step.js';

export interface Obstacle {
  readonly for: string;
  /** An opposed roll has none. */
  readonly needed?: number;
  readonly hazard: Hazard;
}

/** What it takes to leave one square. */
export interface Exit {
  readonly hold: Obstacle | undefined;
  /** The markers who may follow him. */
  readonly chasers: readonly Player[];
  /** The markers who may go down, or spend a re-roll, in trying to stop him. */
  readonly spoilers: readonly Player[];
  dodgeTo(to: Square): Obstacle | undefined;
}

export interface Terrain {
  readonly start: Luck;
  readonly rush: Obstacle;
  pickUpAt(at: Square): Obstacle;
  /** Undefined where nobody marks the square. */
  exitFrom(from: Square): Exit | undefined;
}

const AGAINST_LEAVERS = ['cancels', 'hinders', 'holdsLeaver', 'spoilsDodge', 'chasesLeaver'] as const;

export function terrainOf(game: Game, player: Player, free: boolean): Terrain {
  const { pitch } = game.rules;
  const { start, hazard } = prospectsOf(game, player, free);
  const marking: Player[][] = new Array(pitch.length * pitch.width);
  const skilled = new Map<Player, string>();
  for (const opponent of opponentsOf(game.state, player).filter(hasTackleZone)) {
    if (AGAINST_LEAVERS.some((hook) => can(game, opponent, hook)))
      skilled.set(opponent, `${opponent.st} ${opponent.skills} ${opponent.skillsUsed} ${opponent.conditions}`);
    for (const at of neighboursOn(pitch, squareOf(opponent)))
      marking[indexOf(pitch, at)] = [...(marking[indexOf(pitch, at)] ?? []), opponent];
  }

  const plain = (test: Test): Obstacle => ({
    for: test.for,
    needed: neededFor(test),
    hazard: hazard(`${test.for} ${neededFor(test)}`, (copy, him) => passes(copy, { ...test, player: him })),
  });

  function exitPast(leaving: Player[]): Exit {
    // Whoever is throwing the pass that a free move answers has his hands full.
    const watchers = leaving.filter((marker) => !(free && hasBall(game.state, marker)));
    const kind = leaving
      .flatMap((it) => (skilled.has(it) ? `${watchers.includes(it)} ${skilled.get(it)};` : []))
      .join();
    const on = (copy: Game, players: Player[]): Player[] => players.map(({ id }) => playerOf(copy.state, id));
    const [holding] = mustDodge(player) ? watchers.flatMap((it) => skillsWith(game, it, 'holdsLeaver')) : [];
    const dodges: Obstacle[] = new Array(marking.length);

    function dodge(to: Square): Obstacle {
      const test = dodgeTest(game, player, leaving, to);
      const roll = hazard(`dodge ${test.target} ${net(test.modifiers)} ${kind}`, function* (copy, him) {
        const own = { ...test, player: him, against: on(copy, leaving) };
        return (yield* rollDodge(copy, own, on(copy, watchers))).dodged;
      });
      return { for: test.for, needed: neededFor(test), hazard: roll };
    }
    return {
      hold: holding && {
        for: holding.id,
        hazard: hazard(`hold ${kind}`, function* (copy, him) {
          return !(yield* isHeld(copy, { player: him, squaresMoved: 0, over: false }, on(copy, watchers)));
        }),
      },
      chasers: watchers.filter((it) => can(game, it, 'chasesLeaver')),
      spoilers: watchers.filter((it) => can(game, it, 'spoilsDodge') || (holding && can(game, it, 'rerolls'))),
      dodgeTo(to) {
        if (mustDodge(player)) dodges[indexOf(pitch, to)] ??= dodge(to);
        return dodges[indexOf(pitch, to)];
      },
    };
  }

  // Markers without a skill for it are all alike, so squares share their exits, and each dodge is worked out once.
  const exits = new Map<string, Exit>();
  return {
    start,
    rush: plain(rushTest(game, player)),
    pickUpAt: (at) => plain(pickUpTest(game, player, at)),
    exitFrom(from) {
      const leaving = marking[indexOf(pitch, from)];
      if (!leaving) return undefined;
      let key = '';
      for (const marker of leaving) if (skilled.has(marker)) key += marker.id;
      return remembered(exits, key, () => exitPast(leaving));
    },
  };
}
