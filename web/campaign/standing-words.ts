/** What a line of the table cannot show in its columns. */
import type { Schemas } from '../common/api.js';
import { counted, figure, signed } from '../common/words.js';

type Standing = Schemas['Standing'];

const TIE_BREAKERS: Readonly<Record<string, string>> = {
  'opponents-points': "opponents' points",
  'net-total': 'net touchdowns and casualties',
  'head-to-head': 'head-to-head points',
  lot: 'the drawn lot',
};

const nameOf = (tieBreaker: string): string => TIE_BREAKERS[tieBreaker] ?? tieBreaker.replaceAll('-', ' ');

/** Why a team stands above the next one, where their points are level. */
export function tieBreak(line: Standing, next: Standing | undefined): string | undefined {
  if (next?.points !== line.points || line.played === 0) return undefined;
  for (const [index, { name, value }] of line.tieBreakers.entries()) {
    const other = next.tieBreakers[index]?.value ?? value;
    if (other !== value) return `Ahead on ${nameOf(name)}, ${figure(value)} to ${figure(other)}`;
  }
  return undefined;
}

export function inFull({ name, points, byes, bonusPoints, adjustment, tieBreakers }: Standing): string {
  const parts = [
    byes > 0 && counted(byes, 'bye'),
    bonusPoints !== 0 && `${signed(bonusPoints)} in bonuses`,
    adjustment !== 0 && `${signed(adjustment)} by adjustment`,
  ].filter(Boolean);
  const total = `${name}: ${counted(points, 'point')}${parts.length > 0 ? `, with ${parts.join(', ')}` : ''}.`;
  const values = tieBreakers.map((each) => `${nameOf(each.name)} ${figure(each.value)}`);
  return values.length > 0 ? `${total} Tie-breakers, in order: ${values.join('; ')}.` : total;
}
