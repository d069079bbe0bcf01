/** The pitch as one SVG that needs no script, style sheet, font or image from anywhere. */

import type { State } from '../../rules/state/state.js';
import { SIDES, type Side } from '../../rules/state/words.js';
import { drawField, SQUARE } from './field.js';
import { ball, counter, INK, KITS, piece, placed } from './pieces.js';
import { dugoutOf, pitchOf, type Scene, scoreOf, situationOf, standingOf } from './scene.js';
import { label, type Markup, shortened, tag, wrapped } from './svg.js';

const MARGIN = 32;
const GAP = 14;
const LINE = 20;
const SEAT = 28;
const MOST_SENTENCES = 12;

/** A strip of the picture, drawn from its own top left corner. */
interface Band {
  readonly height: number;
  readonly parts: Markup[];
}

function panel(x: number, width: number, height: number): Markup {
  return tag('rect', { x, width, height, rx: 8, fill: INK.panel });
}

function scoreboard(state: State, width: number): Band {
  const [middle, score] = [width / 2, scoreOf(state)];
  const teams = SIDES.flatMap((side) => {
    const [edge, inward, anchor] = side === 'home' ? [0, 1, 'start'] : [width, -1, 'end'];
    const style = { 'text-anchor': anchor };
    const name = shortened(state[side].name, (middle - 150) / 22);
    return [
      placed({ x: edge + inward * 16, y: 22 }, 1, counter(side, side === 'home' ? 'H' : 'A', 'standing')),
      label(edge + inward * 44, 20, name, { ...style, 'font-size': 21, 'font-weight': 700 }),
      label(edge + inward * 44, 39, `${side}: ${standingOf(state[side])}`, { ...style, fill: KITS[side].pale }),
    ];
  });
  const centred = { 'text-anchor': 'middle' };
  return {
    height: 80,
    parts: [
      ...teams,
      panel(middle - 70, 140, 44),
      label(middle, 33, `${score.home} – ${score.away}`, { ...centred, 'font-size': 30, 'font-weight': 700 }),
      label(middle, 64, situationOf(state), { ...centred, fill: INK.gold }),
    ],
  };
}

function dugout(state: State, side: Side, left: number, width: number): Band {
  const boxes = dugoutOf(state[side]);
  const each = (width - 8) / boxes.length;
  const abreast = Math.floor((each - 4) / SEAT);
  const parts = boxes.flatMap(({ label: name, players }, box) => {
    const x = left + 10 + box * each;
    const seatOf = (index: number) => ({
      x: x + 12 + (index % abreast) * SEAT,
      y: 40 + Math.floor(index / abreast) * SEAT,
    });
    return [
      label(x, 19, name, { 'font-size': 12, fill: KITS[side].pale }),
      ...players.map((player, index) => piece(player, state, seatOf(index), 0.75)),
    ];
  });
  const rows = Math.max(1, ...boxes.map(({ players }) => Math.ceil(players.length / abreast)));
  return { height: 34 + rows * SEAT, parts };
}

function dugouts(state: State, width: number): Band {
  const each = (width - GAP) / 2;
  const both = [dugout(state, 'home', 0, each), dugout(state, 'away', each + GAP, each)];
  const height = Math.max(...both.map((band) => band.height));
  const panels = [panel(0, each, height), panel(each + GAP, each, height)];
  return { height, parts: [...panels, ...both.flatMap(({ parts }) => parts)] };
}

function caption({ seq, headline, happened, waiting }: Scene, width: number): Band {
  const more = happened.length - MOST_SENTENCES;
  const told = more > 1 ? [...happened.slice(0, MOST_SENTENCES), `The transcript has ${more} more lines.`] : happened;
  const room = (width - 32) / 14;
  const lines = [
    ...wrapped(`Entry ${seq}. ${headline}`, room * 0.92).map((text) => ({ text, style: { 'font-weight': 700 } })),
    ...told.flatMap((sentence) => wrapped(sentence, room)).map((text) => ({ text, style: {} })),
    ...(waiting ? wrapped(waiting, room) : []).map((text) => ({ text, style: { fill: INK.gold } })),
  ];
  const height = lines.length * LINE + 20;
  const parts = lines.map(({ text, style }, index) => label(16, 25 + index * LINE, text, style));
  return { height, parts: [panel(0, width, height), ...parts] };
}

function key(): Band {
  const gold = { stroke: INK.gold, 'stroke-width': 5, 'stroke-linecap': 'round', fill: 'none' };
  const signs: [string, Markup][] = [
    ['standing', counter('home', '', 'standing')],
    ['prone', counter('home', '', 'prone')],
    ['stunned', counter('home', '', 'stunned')],
    ['acting', tag('circle', { r: 15, ...gold })],
    ['just moved', tag('path', { d: 'M-14 0H14', ...gold })],
    ['just hit', tag('path', { d: 'M-15-15H15V15H-15Z', fill: INK.gold, opacity: 0.55 })],
    ['ball', placed({ x: 0, y: 0 }, 1.4, ball())],
  ];
  const parts = signs.flatMap(([name, sign], index) => [
    placed({ x: 10 + index * 100, y: 6 }, 0.55, sign),
    label(25 + index * 100, 10, name, { 'font-size': 12, fill: INK.faint }),
  ]);
  return { height: 12, parts };
}

export function pitchAsSvg(scene: Scene): string {
  const { state, seq } = scene;
  const pitch = pitchOf(state);
  const inner = pitch.length * SQUARE;
  const field = { height: pitch.width * SQUARE, parts: drawField(scene) };
  let height = 22;
  const bands = [scoreboard(state, inner), field, dugouts(state, inner), caption(scene, inner), key()].map((band) => {
    const top = height;
    height += band.height + GAP;
    return placed({ x: MARGIN, y: top }, 1, ...band.parts);
  });
  const size = { width: inner + 2 * MARGIN, height: height + 4 };
  const svg = tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      role: 'img',
      'font-family': 'Helvetica, Arial, sans-serif',
      'font-size': 14,
      fill: INK.text,
    },
    tag('title', {}, `${state.home.name} against ${state.away.name}, at entry ${seq}`),
    tag('desc', {}, `${situationOf(state)}. ${scene.headline}`),
    tag('rect', { ...size, rx: 12, fill: INK.page }),
    ...bands,
  );
  return `${svg.xml}\n`;
}
