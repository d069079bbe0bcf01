/**
 * The chance of coming through a series of rolls, split by which once-a-turn aids it has cost. Each kind of roll is
 * rehearsed once and remembered, so that a search for paths only looks things up.
 */
import { nextTeamReroll, refuseTeamReroll } from '../procedures/rolls/rerolls.js';
import type { Game, Rule } from '../referee/game.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import { playerOf } from '../state/board.js';
import type { Player } from '../state/state.js';
import { boardOf } from './habits.js';
import { CERTAIN, NEVER, plus, type Ratio, times } from './ratio.js';
import { Budget, rehearse } from './rehearsal.js';

/** A set of bits: the team's re-roll, and then each skill that serves once a turn. */
type Spent = number;
const TEAM_REROLL = 1;

/** For what is spent before a roll: the chances of passing it, by what is spent afterwards. */
type Table = Map<Spent, Map<Spent, Ratio>>;

/** A roll that a player must pass. */
export interface Hazard {
  readonly table: Table;
  /** Makes sure that the table has this row. */
  fill(spent: Spent): Map<Spent, Ratio>;
}

/** Chances closer than this are equal, but for rounding. */
export const TIE = 1e-12;
const MAX_REMEMBERED = 100_000;

class Memory {
  readonly aids: readonly string[];
  readonly tables = new Map<string, Map<string, Table>>();
  readonly starts = new Map<Spent, Luck>();
  size = 0;

  constructor(rules: Ruleset) {
    this.aids = rules.skills.all.filter((it) => it.oncePerTurn || it.rerolls?.oncePerTurn).map(({ id }) => id);
  }

  spentBy({ skillsUsed }: Player, teamReroll: boolean): Spent {
    if (skillsUsed.length === 0) return Number(teamReroll);
    return this.aids.reduce((all, id, bit) => all | (skillsUsed.includes(id) ? 2 << bit : 0), Number(teamReroll));
  }
}

const memories = new WeakMap<Ruleset, Memory>();

export class Luck {
  /** Near enough to compare paths by. */
  readonly chance: number;
  readonly #memory: Memory;
  /** With the least spent first. */
  readonly #parts: readonly { spent: Spent; exact: Ratio; chance: number }[];
  readonly #next = new Map<Table, Luck>();
  readonly #beats = new Map<Luck, boolean>();
  #exact: Ratio | undefined;

  constructor(memory: Memory, parts: ReadonlyMap<Spent, Ratio>) {
    memory.size++;
    this.#memory = memory;
    this.#parts = [...parts]
      .map(([spent, exact]) => ({ spent, exact, chance: Number(exact[0]) / Number(exact[1]) }))
      .sort((a, b) => a.spent - b.spent);
    this.chance = this.#parts.reduce((sum, { chance }) => sum + chance, 0);
  }

  get exact(): Ratio {
    this.#exact ??= this.#parts.reduce((sum, { exact }) => plus(sum, exact), NEVER);
    return this.#exact;
  }

  after(hazard: Hazard): Luck {
    return this.#next.get(hazard.table) ?? this.#face(hazard);
  }

  #face(hazard: Hazard): Luck {
    const parts = new Map<Spent, Ratio>();
    for (const { spent, exact } of this.#parts)
      for (const [after, chance] of hazard.fill(spent)) add(parts, after, times(exact, chance));
    const luck = new Luck(this.#memory, parts);
    this.#next.set(hazard.table, luck);
    return luck;
  }

  /** Whether it is at least as good whatever rolls follow: each part of the other is matched by one that has spent no more. */
  covers(other: Luck): boolean {
    if (this === other) return true;
    return this.chance >= other.chance - TIE && (this.#beats.get(other) ?? this.#matches(other));
  }

  #matches(other: Luck): boolean {
    const spare = this.#parts.map(({ spent, chance }) => ({ spent, chance })).reverse();
    const covers = other.#parts.every(({ spent, chance }) => {
      let owed = chance;
      for (const part of spare) {
        const paid = (part.spent & ~spent) === 0 ? Math.min(owed, part.chance) : 0;
        part.chance -= paid;
        owed -= paid;
      }
      return owed < TIE;
    });
    this.#memory.size++;
    this.#beats.set(other, covers);
    return covers;
  }
}

function add(parts: Map<Spent, Ratio>, spent: Spent, chance: Ratio): void {
  parts.set(spent, plus(parts.get(spent) ?? NEVER, chance));
}

export interface Prospects {
  /** Before any roll. */
  readonly start: Luck;
  /** `kind` must say all that the roll depends on, apart from his own skills and ST. */
  hazard(kind: string, roll: (game: Game, player: Player) => Rule<boolean>): Hazard;
}

/** `free` is for a move outside his own action, which has no team re-roll. */
export function prospectsOf(game: Game, player: Player, free: boolean): Prospects {
  const { rules } = game;
  const kept = memories.get(rules);
  const memory = kept && kept.size < MAX_REMEMBERED ? kept : new Memory(rules);
  memories.set(rules, memory);

  const hasReroll =
    !free && !refuseTeamReroll(game, { player, for: 'dodge' }) && nextTeamReroll(game, player.side, false);
  const spent = memory.spentBy(player, !hasReroll);
  const tables = remembered(memory.tables, `${player.st} ${player.skills}`, () => new Map<string, Table>());
  const hazards = new Map<string, Hazard>();

  function rehearsed(before: Spent, roll: Parameters<Prospects['hazard']>[1]): Map<Spent, Ratio> {
    memory.size++;
    const state = boardOf(game.state, rules);
    Object.assign(state[player.side], { rerolls: 1, rerollUsed: (before & TEAM_REROLL) > 0 });
    playerOf(state, player.id).skillsUsed = memory.aids.filter((_, bit) => before & (2 << bit));
    const play = (copy: Game): Rule<boolean> => roll(copy, playerOf(copy.state, player.id));
    const row = new Map<Spent, Ratio>();
    for (const { result, chance, game: after } of rehearse({ state, rules, play }, new Budget(Infinity))) {
      const { rerollUsed } = after.state[player.side];
      if (result) add(row, memory.spentBy(playerOf(after.state, player.id), rerollUsed), chance);
    }
    return row;
  }

  return {
    start: remembered(memory.starts, spent, () => new Luck(memory, new Map([[spent, CERTAIN]]))),
    hazard: (kind, roll) =>
      remembered(hazards, kind, () => {
        const table = remembered(tables, kind, (): Table => new Map());
        return { table, fill: (before) => remembered(table, before, () => rehearsed(before, roll)) };
      }),
  };
}

export const IMPASSABLE: Hazard = { table: new Map(), fill: () => new Map() };

export function remembered<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  let value = known.get(key);
  if (value === undefined) {
    value = make();
    known.set(key, value);
  }
  return value;
}
