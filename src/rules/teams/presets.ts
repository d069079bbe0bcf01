import presets from './presets.json' with { type: 'json' };
import type { TeamSheet } from './team-sheet.js';

/** A ruleset's ready-made teams, by race. Shirt numbers follow the order given, and formations field the lowest first. */
export function presetsFor(ruleset: 'sevens' | 'classic'): Record<string, TeamSheet> {
  return Object.fromEntries(
    presets.map(({ race, name, [ruleset]: { squad, ...staff } }) => {
      const positions = Object.entries(squad).flatMap(([position, count]) => Array<string>(count).fill(position));
      return [
        race,
        { name, race, ...staff, players: positions.map((position, index) => ({ number: index + 1, position })) },
      ];
    }),
  );
}
