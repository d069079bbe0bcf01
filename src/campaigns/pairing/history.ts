import type { Pair } from './types.js';

/** Who has hosted whom in a stage so far. A bye is a meeting with null, and no home game. */
export class History {
  readonly #guests = new Map<string, Map<string | null, number>>();
  readonly #homeGames = new Map<string, number>();

  constructor(met: readonly Pair[]) {
    for (const { home, away } of met) {
      const guests = this.#guests.get(home) ?? new Map<string | null, number>();
      this.#guests.set(home, guests.set(away, this.#hosted(home, away) + 1));
      if (away !== null) this.#homeGames.set(home, (this.#homeGames.get(home) ?? 0) + 1);
    }
  }

  meetings(one: string, other: string): number {
    return this.#hosted(one, other) + this.#hosted(other, one);
  }

  byes(team: string): number {
    return this.#hosted(team, null);
  }

  /** Home goes to the team with fewer home games, and otherwise to the first named. */
  byHomeGames(one: string, other: string): Pair {
    const swap = (this.#homeGames.get(other) ?? 0) < (this.#homeGames.get(one) ?? 0);
    return swap ? { home: other, away: one } : { home: one, away: other };
  }

  /** The reverse of these teams' earlier game, if one of them is owed a home game by the other. */
  returnLeg(one: string, other: string): Pair | undefined {
    const lead = this.#hosted(one, other) - this.#hosted(other, one);
    if (lead === 0) return undefined;
    return lead > 0 ? { home: other, away: one } : { home: one, away: other };
  }

  #hosted(home: string, away: string | null): number {
    return this.#guests.get(home)?.get(away) ?? 0;
  }
}
