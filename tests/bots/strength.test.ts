/** A quick share of the figures in docs/bots.md, and whole matches on odd teams and options. */
import { expect, test } from 'vitest';
import { coachAnswer } from '../../src/analysis/coach/coach.js';
import { createMatch, presets } from '../../src/engine/index.js';
import { newMatch } from '../../src/rules/new-match.js';
import { diceFrom, seededChance } from '../self-play/chance.js';
import { fixtureFor } from '../self-play/fixtures.js';

const TEAMS = presets();
const LONG = 120_000;

function score(seed, coaches) {
  const [home, away] = [seed, seed + 8].map((index) => ({ team: TEAMS[index % TEAMS.length] }));
  const match = createMatch({ seed, home, away });
  while (match.deciding) match.apply(match.suggest(coaches[match.deciding]));
  return match.result.score;
}

test(
  'coach beats random with a third of the races, from either end',
  () => {
    const seeds = [0, 3, 6, 9, 12, 15, 18];
    const wins = seeds.filter((seed) => {
      const [own, other] = seed % 2 ? ['home', 'away'] : ['away', 'home'];
      const goals = score(seed, { [own]: 'coach', [other]: 'random' });
      return goals[own] > goals[other];
    });
    expect(wins).toEqual(seeds);
  },
  LONG,
);

test(
  'against itself it averages at least 1.5 touchdowns a match',
  () => {
    const scores = Array.from({ length: 8 }, (_, seed) => score(2 * seed, { home: 'coach', away: 'coach' }));
    expect(scores.reduce((total, { home, away }) => total + home + away, 0) / scores.length).toBeGreaterThanOrEqual(
      1.5,
    );
  },
  LONG,
);

test.each([0, 101])(
  'with veterans, wizards and cards, each answer is legal and the same twice (%i)',
  (seed) => {
    const chance = seededChance(seed);
    const fixture = fixtureFor(seed, chance);
    const { referee } = newMatch({ ...fixture, options: { ...fixture.options, turnsPerHalf: 3 } });
    for (let decisions = 0; referee.question; decisions++) {
      const { state, question } = referee;
      const action = coachAnswer(state, question);
      if (decisions % 10 === 0) expect(coachAnswer(structuredClone(state), question)).toEqual(action);
      expect(referee.refuse(question.side, action)).toBeNull();
      expect(decisions).toBeLessThan(3000);
      referee.apply(question.side, referee.resolve(action), diceFrom(chance));
    }
    expect(referee.state.result.kind).toBe('played');
  },
  LONG,
);
