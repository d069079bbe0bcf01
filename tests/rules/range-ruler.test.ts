import { expect, test } from 'vitest';
import { measure, underRuler } from '../../src/rules/pitch/range.js';

const ORIGIN = { x: 0, y: 0 };
const SPAN = Array.from({ length: 31 }, (_, index) => index - 15);
const OFFSETS = SPAN.flatMap((x) => SPAN.map((y) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0);

/** For each band, the farthest that it reaches along the pitch at 0, 1, 2... squares across. */
const REACH = {
  quick: [3, 3, 2, 1],
  short: [6, 6, 6, 6, 5, 4, 3],
  long: [10, 10, 10, 9, 9, 8, 8, 7, 6, 4, 2],
  'long-bomb': [13, 13, 12, 12, 12, 11, 11, 10, 10, 9, 8, 6, 4, 1],
};

test('PASS-3: every offset, in every direction, falls in the band that reaches it', () => {
  const thrower = { x: 7, y: 2 };
  for (const { x, y } of OFFSETS) {
    const band = Object.keys(REACH).find((each) => Math.abs(x) <= (REACH[each][Math.abs(y)] ?? -1)) ?? null;

    expect(measure(thrower, { x: thrower.x + x, y: thrower.y + y }), `${x},${y}`).toBe(band);
  }
});

test('PASS-3: the bands hold 36, 108, 188 and 196 squares', () => {
  const sizes = Object.keys(REACH).map((band) => OFFSETS.filter((to) => measure(ORIGIN, to) === band).length);

  expect(sizes).toEqual([36, 108, 188, 196]);
});

/** The squares of a drawing that hold a mark. */
const marked = (rows, mark) =>
  rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === mark ? [{ x, y }] : [])));

// T throws to R, and # may intercept.
const DRAWINGS = [
  [['TR']],
  [['T#', '#R']],
  [['.#.', 'T#R', '.#.']],
  [['T##', '##R']],
  [['.#..', 'T###', '###R', '..#.']],
  [['.#####.', 'T#####R', '.#####.']],
];

test.each(DRAWINGS)('INT-2: the ruler covers just the squares drawn in %j, however it is turned', (rows) => {
  const transposed = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  const mirrored = rows.map((row) => [...row].reverse().join(''));
  const grid = [ORIGIN, ...OFFSETS];

  for (const drawing of [rows, transposed, mirrored, rows.toReversed()]) {
    const [[from], [to]] = [marked(drawing, 'T'), marked(drawing, 'R')];

    expect(new Set(grid.filter((at) => underRuler(from, to, at)))).toEqual(new Set(marked(drawing, '#')));
  }
});
