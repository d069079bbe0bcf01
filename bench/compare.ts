import type { Row } from './row.js';

type Figure = readonly [name: string, value: number];

function row([what, measured]: Figure, [baseline, baselineMeasured]: Figure, unit: string) {
  return { what, baseline, measured, baselineMeasured, unit, ratio: measured / baselineMeasured };
}

export function atLeast(target: number, subject: Figure, baseline: Figure, unit: string): Row {
  const figures = row(subject, baseline, unit);
  return { ...figures, target: `${target}x`, met: figures.ratio >= target };
}

export function within(target: number, subject: Figure, baseline: Figure, unit: string): Row {
  const figures = row(subject, baseline, unit);
  return { ...figures, target: `within ${target}x`, met: figures.ratio <= target };
}
