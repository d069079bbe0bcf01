/** Markup that can only be built from escaped parts, so that users' text stays text. */

import { oneLine } from './sentences.js';

export interface Markup {
  readonly xml: string;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;
type Child = Markup | string | null | false;

function escaped(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function tag(name: string, attributes: Attributes, ...children: Child[]): Markup {
  const given = Object.entries(attributes).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return [` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(value)}"`];
  });
  const inner = children.map((child) => (typeof child === 'string' ? escaped(child) : child ? child.xml : '')).join('');
  return { xml: `<${name}${given.join('')}${inner ? `>${inner}</${name}>` : '/>'}` };
}

export function label(x: number, y: number, text: string, style: Attributes = {}): Markup {
  return tag('text', { x, y, ...style }, text);
}

/** An SVG cannot measure its text, so this guesses on the wide side, in ems of a sans-serif font. */
function ems(text: string): number {
  const widthOf = (sign: string): number => {
    if (/[ .,:;'()[\]fijlrt-]/.test(sign)) return 0.34;
    if (/[mwMW@%]/.test(sign) || sign > '\u2e7f') return 1;
    return /[a-z0-9]/.test(sign) ? 0.58 : 0.76;
  };
  return [...text].reduce((total, sign) => total + widthOf(sign), 0);
}

/** Lines of at most so many ems, broken at a space where there is one. */
export function wrapped(text: string, room: number): string[] {
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const sign of text) {
    if (used + ems(sign) > room) {
      const cut = line.lastIndexOf(' ') + 1 || line.length;
      lines.push(line.slice(0, cut).trimEnd());
      line = line.slice(cut);
      used = ems(line);
    }
    line += sign;
    used += ems(sign);
  }
  return [...lines, line];
}

export function shortened(text: string, room: number): string {
  const signs = [...text];
  if (ems(text) <= room) return text;
  while (ems(signs.join('')) > room - 1) signs.pop();
  return `${signs.join('').trimEnd()}…`;
}
