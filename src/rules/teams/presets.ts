import type { TeamSheet } from './team-sheet.js';

type Staff = Pick<TeamSheet, 'fanFactor' | 'apothecary' | 'rerolls'>;

/** Shirt numbers follow the order given, and the sample formations field the lowest first. */
function preset(name: string, race: string, squad: Record<string, number>, staff: Staff): [string, TeamSheet] {
  const positions = Object.entries(squad).flatMap(([position, count]) => Array<string>(count).fill(position));
  return [
    race,
    { name, race, ...staff, players: positions.map((position, index) => ({ number: index + 1, position })) },
  ];
}

export const SEVENS_PRESETS: Record<string, TeamSheet> = Object.fromEntries([
  preset(
    'Millbrook Rovers',
    'human',
    { blitzer: 2, thrower: 1, catcher: 1, lineman: 4 },
    { fanFactor: 1, apothecary: true },
  ),
  preset('Rustjaw Wreckers', 'orc', { blitzer: 2, thrower: 1, 'black-orc-blocker': 2, lineman: 3 }, { fanFactor: 3 }),
]);
