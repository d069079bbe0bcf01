/** The players and the ball as they are drawn. Home is round and away is square, so colour is never the only sign. */

import type { Player, State } from '../../rules/state/state.js';
import type { Side } from '../../rules/state/words.js';
import { describePlayer } from './scene.js';
import { type Attributes, label, type Markup, tag } from './svg.js';

export const INK = { page: '#141b24', panel: '#1f2a37', text: '#f1f5f9', faint: '#9fb0c3', gold: '#ffd54a' };
export const KITS: Record<Side, { bright: string; dark: string; pale: string }> = {
  home: { bright: '#2563eb', dark: '#1e3a6e', pale: '#93bbff' },
  away: { bright: '#d92d20', dark: '#6e2320', pale: '#ffa8a0' },
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function placed({ x, y }: Point, scale: number, ...parts: (Markup | false | null)[]): Markup {
  return tag('g', { transform: `translate(${x} ${y})${scale === 1 ? '' : ` scale(${scale})`}` }, ...parts);
}

function outline(side: Side, radius: number, style: Attributes): Markup {
  if (side === 'home') return tag('circle', { r: radius, ...style });
  const half = radius - 1;
  return tag('rect', { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 6, ...style });
}

/** A player's counter, about the origin. One bar across it is prone, and two are stunned. */
export function counter(side: Side, number: string, status: Player['status']): Markup {
  const bars = status === 'prone' ? 'M-13 13L13-13' : status === 'stunned' ? 'M-13 13L13-13M-13-13L13 13' : '';
  const fill = bars ? KITS[side].dark : KITS[side].bright;
  const style = { 'text-anchor': 'middle', 'font-size': 16, 'font-weight': 700, fill: '#fff' };
  return tag(
    'g',
    {},
    outline(side, 16, { fill: '#000', opacity: 0.3, transform: 'translate(1 2)' }),
    outline(side, 15.5, { fill, stroke: bars ? KITS[side].pale : '#fff', 'stroke-width': 2 }),
    bars !== '' && tag('path', { d: bars, stroke: INK.gold, 'stroke-width': 3, 'stroke-linecap': 'round' }),
    bars !== '' && label(0, 5.5, number, { ...style, stroke: fill, 'stroke-width': 5, 'stroke-linejoin': 'round' }),
    label(0, 5.5, number, style),
  );
}

export function ball(): Markup {
  return tag(
    'g',
    { transform: 'rotate(-35)' },
    tag('path', { d: 'M-12 0Q0-14 12 0Q0 14-12 0Z', fill: '#a8571c', stroke: '#fff', 'stroke-width': 1.5 }),
    tag('path', { d: 'M-5 0H5M-3-2.2V2.2M0-2.2V2.2M3-2.2V2.2', stroke: '#fff', 'stroke-width': 1.1 }),
  );
}

export function piece(player: Player, state: State, centre: Point, scale = 1): Markup {
  const { id, side, number, status } = player;
  const acting = player.at !== null && state.activation?.player === id;
  return placed(
    centre,
    scale,
    tag('title', {}, describePlayer(player, state)),
    acting && outline(side, 19.5, { fill: 'none', stroke: INK.gold, 'stroke-width': 3 }),
    counter(side, String(number), status),
    state.ball.carrier === id && placed({ x: 12, y: 12 }, 0.9, ball()),
  );
}
