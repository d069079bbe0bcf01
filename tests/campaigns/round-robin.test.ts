import { expect, test } from 'vitest';
import { nextRoundRobin, roundRobin } from '../../src/campaigns/pairing/round-robin.js';
import { everyDraw, everyoneIn, meeting, pairsOf, seeded, teams } from './draws.js';

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);
const gamesIn = (pairs) => pairs.filter(({ away }) => away !== null);

test.each(SIZES)('%i teams meet once each, with home and away in balance', (size) => {
  const rounds = roundRobin(teams(size), 1);
  expect(rounds).toHaveLength(size % 2 === 0 ? size - 1 : size);
  for (const round of rounds) expect(everyoneIn(round)).toEqual(teams(size).sort());
  const games = gamesIn(rounds.flat());
  expect(games).toHaveLength((size * (size - 1)) / 2);
  expect(new Set(games.map(meeting)).size).toBe(games.length);
  for (const team of teams(size)) {
    const venues = games.map(({ home, away }) => (home === team ? 'H' : away === team ? 'A' : '')).join('');
    expect(Math.abs(venues.split('H').length - venues.split('A').length)).toBeLessThanOrEqual(1);
    expect(venues).not.toMatch(/HHH|AAA/);
  }
});

test('the second leg reverses the first', () => {
  const rounds = roundRobin(teams(5), 2);
  const reversed = (pair) => (pair.away === null ? pair : { home: pair.away, away: pair.home });
  expect(rounds.slice(5)).toEqual(roundRobin(teams(5), 1).map((round) => round.map(reversed)));
});

test('fewer than two teams owe nothing', () => {
  expect(roundRobin(['a'], 2)).toEqual([]);
  expect(nextRoundRobin(['a'], [], 2)).toBeNull();
  expect(nextRoundRobin([], [], 1)).toBeNull();
});

test.each([2, 3, 4, 5, 8, 11, 16])('round by round, %i teams follow the schedule to its end', (size) => {
  for (const legs of [1, 2]) {
    const met = [];
    for (const round of roundRobin(teams(size), legs)) {
      expect(nextRoundRobin(teams(size), met, legs)).toEqual(round);
      met.push(...round);
    }
    expect(nextRoundRobin(teams(size), met, legs)).toBeNull();
  }
});

test('a late entrant plays on while the others have byes', () => {
  const next = nextRoundRobin(['a', 'b', 'c', 'd'], pairsOf('a-b b-c c-a a-d d-b'), 1);
  expect(next).toEqual(pairsOf('c-d a b'));
});

test('the return leg reverses a game that was drawn by hand', () => {
  expect(nextRoundRobin(['a', 'b'], pairsOf('b-a'), 2)).toEqual(pairsOf('a-b'));
});

test.each(SIZES)('%i teams with drops, a late entry and a draw by hand play all that they owe', (size) => {
  const random = seeded(size);
  const legs = size <= 24 ? 1 + random(2) : 1;
  let active = teams(size);
  const met = size > 3 ? pairsOf('t1-t3') : [];
  const times = new Map(met.map((pair) => [meeting(pair), 1]));
  const owed = (pair) => pair.away !== null && (times.get(meeting(pair)) ?? 0) < legs;

  for (let round = 0; ; round++) {
    if (round === 2) active = [...active, 'late'];
    const pairs = nextRoundRobin(active, met, legs);
    if (pairs === null) break;
    expect(everyoneIn(pairs)).toEqual(active.toSorted());
    expect(gamesIn(pairs).every(owed)).toBe(true);
    if (active.length <= 8) {
      const most = Math.max(...[...everyDraw(active)].map((draw) => draw.filter(owed).length));
      expect(gamesIn(pairs)).toHaveLength(most);
    }
    for (const game of gamesIn(pairs)) times.set(meeting(game), (times.get(meeting(game)) ?? 0) + 1);
    met.push(...pairs);
    if (random(4) === 0) active = active.toSpliced(random(active.length), 1);
  }

  expect(active.flatMap((home) => active.filter((away) => away !== home && owed({ home, away })))).toEqual([]);
  expect(new Set(gamesIn(met).map(({ home, away }) => `${home} ${away}`)).size).toBe(gamesIn(met).length);
});
