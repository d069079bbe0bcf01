/** The rolls that each step would take, on a board that stays as it is. */

import { type Hazard, type Luck, prospectsOf, remembered } from '../../odds/luck.js';
import { indexOf, neighboursOn } from '../../pitch/pitch.js';
import type { Square } from '../../pitch/square.js';
import { net } from '../../referee/dice.js';
import type { Game, Rule } from '../../referee/game.js';
import { can, skillsOf } from '../../skills/skill-book.js';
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
  const opponents = opponentsOf(game.state, player);
  for (const opponent of opponents.filter(hasTackleZone)) {
    if (opponent.skills.length > 0 && AGAINST_LEAVERS.some((hook) => can(game, opponent, hook)))
      skilled.set(opponent, `${opponent.st} ${opponent.skills} ${opponent.skillsUsed} ${opponent.conditions}`);
    for (const at of neighboursOn(pitch, squareOf(opponent))) {
      const others = marking[indexOf(pitch, at)];
      if (others) others.push(opponent);
      else marking[indexOf(pitch, at)] = [opponent];
    }
  }
  // Unless a skill has a say, dodges differ only by the number of tackle zones that they enter.
  const bySquare = can(game, player, 'modifies') || opponents.some((it) => can(game, it, 'hinders'));
  const dodgeKey = (index: number): number => (bySquare ? index : (marking[index]?.length ?? 0));

  const mayFall = mustDodge(player);

  const plain = (test: Test): Obstacle => ({
    for: test.for,
    needed: neededFor(test),
    hazard: hazard(`${test.for} ${neededFor(test)}`, (copy, him) => passes(copy, { ...test, player: him })),
  });

  function exitPast(leaving: Player[]): Exit {
    // Whoever is throwing the pass that a free move answers has his hands full.
    const watchers = leaving.filter((marker) => !(free && hasBall(game.state, marker)));
    const kind = leaving
      .filter((it) => skilled.has(it))
      .map((it) => `${watchers.includes(it)} ${skilled.get(it)};`)
      .join();
    const holder = mayFall ? watchers.find((it) => can(game, it, 'holdsLeaver')) : undefined;
    const holding = holder && skillsOf(game, holder).holdsLeaver[0];
    const dodges: Obstacle[] = new Array(bySquare ? marking.length : opponents.length + 1);

    function dodge(to: Square): Obstacle {
      const test = dodgeTest(game, player, leaving, to);
      const roll = hazard(`dodge ${test.target} ${net(test.modifiers)} ${kind}`, (copy, him) =>
        dodgesPast(copy, { ...test, player: him, against: on(copy, leaving) }, on(copy, watchers)),
      );
      return { for: test.for, needed: neededFor(test), hazard: roll };
    }
    return {
      hold: holding && {
        for: holding.id,
        hazard: hazard(`hold ${kind}`, (copy, him) => breaksFree(copy, him, on(copy, watchers))),
      },
      chasers: watchers.filter((it) => can(game, it, 'chasesLeaver')),
      spoilers: watchers.filter((it) => can(game, it, 'spoilsDodge') || (holding && can(game, it, 'rerolls'))),
      dodgeTo(to) {
        const key = dodgeKey(indexOf(pitch, to));
        if (mayFall) dodges[key] ??= dodge(to);
        return dodges[key];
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
      if (skilled.size > 0) for (const marker of leaving) if (skilled.has(marker)) key += marker.id;
      return remembered(exits, key, () => exitPast(leaving));
    },
  };
}

/** The same players, in a rehearsal's copy of the state. */
function on(copy: Game, players: Player[]): Player[] {
  return players.map(({ id }) => playerOf(copy.state, id));
}

function* dodgesPast(game: Game, test: Test, watchers: Player[]): Rule<boolean> {
  return (yield* rollDodge(game, test, watchers)).dodged;
}

function* breaksFree(game: Game, player: Player, watchers: Player[]): Rule<boolean> {
  return !(yield* isHeld(game, { player, squaresMoved: 0, over: false }, watchers));
}
