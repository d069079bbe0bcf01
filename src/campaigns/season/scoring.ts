/** What one result is worth to one team. */
import { sum } from '../../rules/referee/dice.js';
import { other, type Side } from '../../rules/state/words.js';
import { type Casualty, type FixtureResult, type SideResult, wasPlayed } from '../shapes/results.js';
import type { Bonus, Settings } from '../shapes/settings.js';

const ALWAYS_CAUSED = ['block', 'foul', 'crowd'];

export function counts({ cause, by }: Casualty, which: Settings['casualties']): boolean {
  if (which === 'blocks') return cause === 'block';
  return which === 'all' || by !== undefined || ALWAYS_CAUSED.includes(cause);
}

/** A reported casualty whose cause is not given is taken to count. */
export function casualtiesOf({ casualties, inflicted }: SideResult, which: Settings['casualties']): number {
  return casualties - inflicted.filter((each) => !counts(each, which)).length;
}

export interface Score {
  readonly outcome: 'won' | 'drawn' | 'lost';
  readonly points: number;
  readonly bonusPoints: number;
  readonly touchdownsFor: number;
  readonly touchdownsAgainst: number;
  readonly casualtiesFor: number;
  readonly casualtiesAgainst: number;
}

function touchdownsOf({ walkovers }: Settings, result: FixtureResult, side: Side): number {
  const { kind, winner } = result;
  if (kind === 'bye' || kind === 'forfeit') return winner === side ? walkovers[kind] : 0;
  if (kind !== 'conceded' || walkovers.concession === undefined) return result[side].touchdowns;
  return winner === side ? Math.max(walkovers.concession, result[side].touchdowns) : 0;
}

function pointsOf({ points }: Settings, { kind }: FixtureResult, outcome: Score['outcome']): number {
  const hasWon = outcome === 'won';
  if (kind === 'bye') return points.bye;
  if (kind === 'forfeit') return hasWon ? points.forfeitWin : points.forfeitLoss;
  if (kind === 'conceded') return hasWon ? points.concessionWin : points.concessionLoss;
  return { won: points.win, drawn: points.draw, lost: points.loss }[outcome];
}

function earns({ for: kind, count }: Bonus, score: Omit<Score, 'points' | 'bonusPoints'>): boolean {
  return {
    touchdowns: score.touchdownsFor >= count,
    casualties: score.casualtiesFor >= count,
    'touchdowns-against': score.touchdownsAgainst <= count,
    'narrow-loss': score.outcome === 'lost' && score.touchdownsAgainst - score.touchdownsFor <= count,
  }[kind];
}

/** Results and settings are replaced and never edited, and a table goes through all results each time that it is read. */
const known = new WeakMap<FixtureResult, { settings: Settings } & Record<Side, Score | undefined>>();

/** Nothing for a result that does not count: a friendly, a void one, or a round of a round robin that was sat out. */
export function scoreOf(settings: Settings, result: FixtureResult | null, side: Side): Score | undefined {
  if (!result) return undefined;
  let scores = known.get(result);
  if (scores?.settings !== settings) {
    scores = { settings, home: workOut(settings, result, 'home'), away: workOut(settings, result, 'away') };
    known.set(result, scores);
  }
  return scores[side];
}

function workOut(settings: Settings, result: FixtureResult, side: Side): Score | undefined {
  if (result.kind === 'friendly' || result.kind === 'void') return undefined;
  if (result.kind === 'bye' && result.winner !== side) return undefined;
  const isDraw = result.winner === null && result.kind !== 'forfeit';
  const score = {
    outcome: isDraw ? 'drawn' : result.winner === side ? 'won' : 'lost',
    touchdownsFor: touchdownsOf(settings, result, side),
    touchdownsAgainst: touchdownsOf(settings, result, other(side)),
    casualtiesFor: casualtiesOf(result[side], settings.casualties),
    casualtiesAgainst: casualtiesOf(result[other(side)], settings.casualties),
  } as const;
  const gaveUp = result.kind === 'conceded' && score.outcome === 'lost';
  const bonuses = wasPlayed(result) && !gaveUp ? settings.bonuses.filter((bonus) => earns(bonus, score)) : [];
  const bonusPoints = sum(bonuses.map(({ points }) => points));
  return Object.assign(score, { bonusPoints, points: pointsOf(settings, result, score.outcome) + bonusPoints });
}
