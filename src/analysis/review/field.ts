/** The grass, its lines, and all that stands or has just moved on it. The origin is the corner of square (0,0). */

import { onPitch, type Pitch } from '../../rules/pitch/pitch.js';
import type { Square } from '../../rules/pitch/square.js';
import { everyone, findPlayer } from '../../rules/state/board.js';
import { SIDES } from '../../rules/state/words.js';
import { ball, INK, KITS, type Point, piece, placed } from './pieces.js';
import { looseBall, pitchOf, type Scene } from './scene.js';
import { type Attributes, label, type Markup, shortened, tag } from './svg.js';

export const SQUARE = 42;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const centreOf = ({ x, y }: Square): Point => ({ x: (x + 0.5) * SQUARE, y: (y + 0.5) * SQUARE });

function grass({ state }: Scene, { length, width, wideZone, homeLine, awayLine }: Pitch): Markup[] {
  const [right, bottom] = [length * SQUARE, width * SQUARE];
  const column = (x: number, fill: string) => tag('rect', { x: x * SQUARE, width: SQUARE, height: bottom, fill });
  const down = (x: number): string => `M${x * SQUARE} 0V${bottom}`;
  const across = (y: number, inset = 0): string => `M${inset} ${y * SQUARE}H${right - inset}`;
  const chalk = (paths: string[], style: Attributes) =>
    tag('path', { d: paths.join(''), stroke: '#fff', fill: 'none', ...style });
  const endZones = SIDES.flatMap((side) => {
    const x = side === 'home' ? 0 : length - 1;
    const transform = `translate(${(x + 0.5) * SQUARE} ${bottom / 2}) rotate(${side === 'home' ? -90 : 90})`;
    const style = { transform, 'text-anchor': 'middle', 'font-size': 20, 'font-weight': 700, opacity: 0.45 };
    return [column(x, KITS[side].dark), label(0, 7, shortened(state[side].name, (bottom - 70) / 20), style)];
  });
  const axis = { 'font-size': 11, fill: INK.faint, 'text-anchor': 'middle' };
  return [
    ...upTo(length).map((x) => column(x, x % 2 === 0 ? '#35793f' : '#3b8446')),
    ...endZones,
    chalk([...upTo(length).map(down), ...upTo(width).map((y) => across(y))], { opacity: 0.13 }),
    chalk([across(wideZone, SQUARE), across(width - wideZone, SQUARE)], {
      opacity: 0.7,
      'stroke-width': 1.5,
      'stroke-dasharray': '8 6',
    }),
    chalk([...new Set([1, homeLine + 1, awayLine, length - 1])].map(down), { opacity: 0.85, 'stroke-width': 2.5 }),
    chalk([`M0 0H${right}V${bottom}H0Z`], { 'stroke-width': 2.5 }),
    ...upTo(length).map((x) => label((x + 0.5) * SQUARE, -8, String(x), axis)),
    ...upTo(width).map((y) => label(-15, (y + 0.5) * SQUARE + 4, String(y), axis)),
  ];
}

function trail(from: Square, to: Square, style: Attributes): Markup {
  const [a, b] = [centreOf(from), centreOf(to)];
  const line = { x1: a.x, y1: a.y, x2: b.x, y2: b.y, 'stroke-width': 3, 'stroke-linecap': 'round' };
  return tag('g', style, tag('line', line), tag('circle', { cx: a.x, cy: a.y, r: 4.5, stroke: 'none' }));
}

/** Where players and the ball went in this entry, and who was hit. */
function traces({ events, state }: Scene, pitch: Pitch): Markup[] {
  let ballAt: Square | null = null;
  const squareOf = (id: string): Square | null => findPlayer(state, id)?.at ?? null;
  return events.flatMap((event) => {
    if (event.type === 'moved') return [trail(event.from, event.to, { stroke: INK.gold, fill: INK.gold })];
    if (event.type === 'block-declared' || event.type === 'fouled') {
      const at = squareOf(event.target);
      const square = { width: SQUARE, height: SQUARE, fill: INK.gold, opacity: 0.55 };
      return at ? [tag('rect', { x: at.x * SQUARE, y: at.y * SQUARE, ...square })] : [];
    }
    if (event.type === 'pass-declared') ballAt = squareOf(event.player);
    if (event.type === 'ball-loosed') ballAt = event.from;
    if (event.type !== 'ball-moved' || !onPitch(pitch, event.to)) return [];
    const from = ballAt;
    ballAt = event.to;
    return from ? [trail(from, event.to, { stroke: '#fff', fill: '#fff', 'stroke-dasharray': '1 7' })] : [];
  });
}

export function drawField(scene: Scene): Markup[] {
  const { state } = scene;
  const pitch = pitchOf(state);
  const [loose, { landing }] = [looseBall(state), state.ball];
  const ring = { r: 17, fill: 'none', stroke: '#fff', 'stroke-width': 2, 'stroke-dasharray': '4 4' };
  return [
    ...grass(scene, pitch),
    ...traces(scene, pitch),
    ...everyone(state).flatMap((player) => (player.at ? [piece(player, state, centreOf(player.at))] : [])),
    ...(loose && onPitch(pitch, loose) ? [placed(centreOf(loose), 1.15, tag('title', {}, 'The ball'), ball())] : []),
    ...(landing && onPitch(pitch, landing)
      ? [placed(centreOf(landing), 1, tag('title', {}, 'The kick will land here'), tag('circle', ring), ball())]
      : []),
  ];
}
