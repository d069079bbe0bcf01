import { behindLine, forward, type Pitch, wideZoneOf } from '../../pitch/pitch.js';
import { type Square, same } from '../../pitch/square.js';
import type { Placement } from '../../state/actions.js';
import type { Player } from '../../state/state.js';
import type { Side } from '../../state/words.js';

/** A spot is [squares behind the line, rows from the middle]. Spots are filled in order, the first three on the line. */
interface Formation {
  readonly id: string;
  readonly label: string;
  readonly spots: readonly (readonly number[])[];
}

function spotsOf(text: string): number[][] {
  return text.split(' ').map((spot) => spot.split(',').map(Number));
}

export const FORMATIONS: readonly Formation[] = [
  {
    id: 'balanced',
    label: 'Balanced: three on the line, two wings, two deep',
    spots: spotsOf('0,0 0,-2 0,2 4,0 1,-4 1,4 3,1 2,-2 2,2 3,-1 1,0'),
  },
  {
    id: 'screen',
    label: 'Screen: a second line across the pitch',
    spots: spotsOf('0,0 0,-1 0,1 2,-1 2,1 2,-4 2,4 3,-3 3,3 3,-1 3,1'),
  },
  {
    id: 'wedge',
    label: 'Wedge: five up front, two deep',
    spots: spotsOf('0,0 0,-1 0,1 4,1 3,-1 0,-3 0,3 1,-2 1,2 1,-4 1,4'),
  },
];

/** For each pitch, by formation, side and size. */
const layouts = new WeakMap<Pitch, Map<string, readonly Square[]>>();

/** Places players in a formation: the sturdiest up front, the best ball handlers furthest back. */
export function arrange(
  formation: Formation,
  pitch: Pitch,
  side: Side,
  players: readonly Player[],
  wings: boolean,
): Placement[] {
  const known = layouts.get(pitch) ?? new Map<string, readonly Square[]>();
  const key = `${formation.id} ${side} ${players.length} ${wings}`;
  const spots = known.get(key) ?? frontFirst(formation, pitch, side, players.length, wings);
  layouts.set(pitch, known.set(key, spots));
  const sturdiestFirst = players.toSorted((a, b) => sturdiness(b) - sturdiness(a));
  const placements: Placement[] = [];
  for (const at of spots) {
    const player = sturdiestFirst[placements.length];
    if (player) placements.push({ player: player.id, at });
  }
  return placements;
}

function frontFirst(formation: Formation, pitch: Pitch, side: Side, count: number, wings: boolean): Square[] {
  const spots: Square[] = [];
  for (const [depth = 0, row = 0] of formation.spots.slice(0, count)) {
    const at = { x: behindLine(pitch, side, depth), y: Math.floor(pitch.width / 2) + row };
    if (!wings && wideZoneOf(pitch, at)) at.y -= Math.sign(row);
    while (spots.some((taken) => same(taken, at))) at.x -= forward(side);
    spots.push(at);
  }
  return spots.sort((a, b) => (b.x - a.x) * forward(side));
}

function sturdiness({ ma, st, ag, av, skills }: Player): number {
  return 3 * st + av - ma - ag - skills.length;
}
