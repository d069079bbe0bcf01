/** Luck for someone who has had no lesson in statistics. */

import type { State } from '../../rules/state/state.js';
import { SIDES, type Side } from '../../rules/state/words.js';
import type { CoachLuck, Faces, Successes } from './luck.js';
import { counted, oneLine, words } from './sentences.js';

export const UNUSUAL = 1 / 20;
const VERY_UNUSUAL = 1 / 1000;

type Verdict = Faces['verdict'];

export function verdictOn(chance: number, isSmall: boolean): Verdict {
  if (chance <= VERY_UNUSUAL) return 'very-unusual';
  if (chance <= UNUSUAL) return 'unusual';
  return isSmall ? 'too-few' : 'ordinary';
}

function howOften(chance: number): string {
  if (chance > 0.55) return 'in most matches';
  if (chance < 1e-4) return 'in fewer than 1 match in 10000';
  return `in about 1 match in ${Number(Math.round(1 / chance).toPrecision(2))}`;
}

function judged({ verdict, chance }: Pick<Faces, 'verdict' | 'chance'>, strays: string): string {
  if (verdict === 'too-few') return 'That is too few to tell luck from bias.';
  return `That is ${words(verdict)}: fair dice ${strays} ${howOften(chance)}.`;
}

export function facesInWords(faces: Omit<Faces, 'text'>): string {
  const { dice, entered, average } = faces;
  if (average === null) return 'No six-sided die has been rolled.';
  const table = entered > 0 ? ` The service did not roll ${entered} of them: they were typed in at the table.` : '';
  const facts = `${counted(dice, 'six-sided die', 'six-sided dice')} averaged ${average.toFixed(2)}, against 3.50 for a fair die.`;
  const spread = faces.verdict === 'too-few' ? '' : ` The faces 1 to 6 came up ${faces.counts.join(', ')} times.`;
  return `${facts}${spread} ${judged(faces, 'fall at least this unevenly')}${table}`;
}

export function successesInWords(successes: Omit<Successes, 'text'>): string {
  const { rolls, succeeded, expected, ordinary, verdict } = successes;
  if (rolls === 0) return 'No roll has had a number to reach.';
  const facts = `${succeeded} of ${counted(rolls, 'roll')} succeeded, where ${expected.toFixed(1)} were expected.`;
  const range = verdict === 'too-few' ? '' : ` Anything from ${ordinary.from} to ${ordinary.to} would be ordinary.`;
  return `${facts} ${judged(successes, 'are at least this far out, up or down,')}${range}`;
}

/** Four figures are looked at, and 1 - 0.95^4 is 0.19. */
const CAUTION = [
  'Luck is no proof either way. Up to about 1 fair match in 5 has an unusual figure among these four, and one match has',
  'too few dice to show a slight bias. To prove that the service did not choose its dice, verify the finished match.',
];

const BAR = 30;

function coachAsText({ faces, successes }: CoachLuck): string[] {
  const scale = Math.min(1, BAR / Math.max(1, ...faces.counts));
  const bars = faces.counts.map(
    (count, index) => `    ${index + 1} ${String(count).padStart(4)} ${'#'.repeat(Math.round(count * scale))}`,
  );
  const kinds = successes.kinds.map(
    (kind) => `    ${words(kind.for)}: ${kind.succeeded} of ${kind.rolls}, expected ${kind.expected.toFixed(1)}`,
  );
  return [`  ${faces.text}`, ...(faces.dice > 0 ? bars : []), `  ${successes.text}`, ...kinds];
}

export function luckAsText(state: State, luck: Record<Side, CoachLuck>): string {
  const coaches = SIDES.flatMap((side) => [oneLine(`${state[side].name} (${side})`), ...coachAsText(luck[side]), '']);
  return `${[...coaches, ...CAUTION].map((line) => line.trimEnd()).join('\n')}\n`;
}
