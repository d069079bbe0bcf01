import { oneOf, quote, wordsOf } from './text.js';

export interface NamedRace {
  id: string;
  name: string;
}

/** Names from other editions and from the tabletop. Plurals need no entry. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  amazon: ['Zon'],
  chaos: ['Chaos Chosen'],
  'chaos-dwarf': ['Chorf'],
  'dark-elf': ['Delf'],
  elf: ['Elf Union', 'Pro Elf'],
  goblin: ['Gobbo'],
  halfling: ['Fling'],
  khemri: ['Tomb King', 'Khemri Tomb King'],
  lizardman: ['Lizard'],
  necromantic: ['Necromantic Horror', 'Necro'],
  'nurgles-rotters': ['Nurgle'],
  orc: ['Ork'],
  undead: ['Shambling Undead'],
  vampire: ['Vamp'],
  'wood-elf': ['Woodie'],
};

/** Reads races as people type them. It knows spellings, and never takes a near miss for one. */
export class RaceNames {
  readonly #byKey = new Map<string, NamedRace>();

  constructor(readonly races: readonly NamedRace[]) {
    for (const race of races) for (const name of OTHER_NAMES[race.id] ?? []) this.#byKey.set(singular(name), race);
    for (const race of races) for (const name of [race.id, race.name]) this.#byKey.set(singular(name), race);
  }

  /** True also of a race that `read` finds doubtful. */
  looksLikeRace(typed: string): boolean {
    return this.#byKey.has(singular(typed));
  }

  read(typed: string): { id: string } | { doubt: string } {
    const race = this.#byKey.get(singular(typed));
    if (!race) return { doubt: `${quote(typed)} is not a race of this campaign. Write ${namesOf(this.races)}.` };
    if (typed.includes('?')) return { doubt: `${quote(typed)} is undecided. Write ${race.name} if that is the race.` };

    // Elf is one race's name, but "Elves" is what people call all four.
    const elves = this.races.filter(({ name }) => wordsOf(name).includes('elf'));
    if (/^(elves|elfs|elven)\b/i.test(typed) && singular(typed) === 'elf' && elves.length > 1) {
      return { doubt: `${quote(typed)} could be more than one race. Write ${namesOf(elves)}.` };
    }
    return { id: race.id };
  }
}

const namesOf = (races: readonly NamedRace[]) => oneOf(races.map(({ name }) => name));

function singular(name: string): string {
  return wordsOf(name.toLowerCase())
    .filter((word) => word !== 'team')
    .map((word) =>
      word
        .replace(/(el|dwar)ve[sn]$/, '$1f')
        .replace(/men$/, 'man')
        .replace(/s$/, ''),
    )
    .join('');
}
