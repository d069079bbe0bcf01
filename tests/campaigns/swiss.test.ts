import { expect, test } from 'vitest';
import { pairSwiss } from '../../src/campaigns/pairing/swiss.js';
import { everyDraw, everyoneIn, meeting, pairsOf, seeded, teams } from './draws.js';

/** Entrants written as 'a3 b0*': the id, its points, and a star for a free win. */
const field = (text) =>
  text.split(' ').map((one) => ({ id: one[0], points: parseFloat(one.slice(1)), hadFreeWin: one.endsWith('*') }));
const level = (size) => teams(size).map((id) => ({ id, points: 0, hadFreeWin: false }));

test('neighbours meet, top table first and bye last', () => {
  expect(pairSwiss(field('a0 b0 c0 d0 e0'), [])).toEqual({ pairs: pairsOf('a-b c-d e'), rematches: [] });
});

test('an empty field has no pairs, and a lone team has a bye', () => {
  expect(pairSwiss([], []).pairs).toEqual([]);
  expect(pairSwiss(field('a0*'), []).pairs).toEqual(pairsOf('a'));
});

test('the top table gives way when it would force a rematch lower down', () => {
  expect(pairSwiss(field('a6 b6 c0 d0'), pairsOf('c-d d-a b-x a-x')).pairs).toEqual(pairsOf('a-c b-d'));
});

test('home goes to the team with fewer home games, and a bye is not one', () => {
  expect(pairSwiss(field('a3 b3 c3* d0'), pairsOf('a-x y-b c z-d')).pairs).toEqual(pairsOf('b-a c-d'));
});

test('the bye passes over teams that have had a free win, and its game is listed last', () => {
  expect(pairSwiss(field('a6 b3* c3*'), []).pairs).toEqual(pairsOf('b-c a'));
});

test('a second bye is given rather than a rematch', () => {
  expect(pairSwiss(field('a3 b3 c3*'), pairsOf('c-a c-b c')).pairs).toEqual(pairsOf('a-b c'));
});

test('when all have had a bye, nobody has a third before the others have had two', () => {
  expect(pairSwiss(field('a3* b3* c3*'), pairsOf('a b c c')).pairs).toEqual(pairsOf('a-c b'));
});

test('a rematch that cannot be avoided is named', () => {
  const { pairs, rematches } = pairSwiss(field('a0 b0 c0 d0 e0 f0'), pairsOf('a-d a-e a-f b-d b-e b-f c-d c-e c-f'));
  expect(rematches).toHaveLength(1);
  expect(pairs).toContainEqual(rematches[0]);
});

test('a second meeting goes before a third', () => {
  const { pairs } = pairSwiss(field('a6 b6 c0 d0'), pairsOf('a-b c-d a-c b-d a-d b-c b-a d-c c-a d-b'));
  expect(pairs.map(meeting)).toEqual(['a,d', 'b,c']);
});

test('the only new opponent is found at the far end of a large field', () => {
  const met = teams(119)
    .slice(1)
    .map((away) => ({ home: 't1', away }));
  const { pairs, rematches } = pairSwiss(level(120), met);
  expect(pairs[0]).toEqual({ home: 't120', away: 't1' });
  expect(rematches).toEqual([]);
});

test('the bye stays with the last team when a far opponent makes that possible', () => {
  const met = teams(60)
    .slice(1)
    .map((away) => ({ home: 't1', away }));
  expect(pairSwiss(level(63), met).pairs.at(-1)).toEqual({ home: 't63', away: null });
});

/** A draw's faults, worst first: rematches, a second bye, ranks below the bye, squared gaps between score groups. */
function faults(pairs, entrants, met) {
  const scores = [...new Set(entrants.map(({ points }) => points))];
  const group = (id) => scores.indexOf(entrants.find((entrant) => entrant.id === id).points);
  const games = pairs.filter(({ away }) => away !== null);
  const bye = entrants.findIndex(({ id }) => pairs.some(({ home, away }) => home === id && away === null));
  return [
    games.filter((game) => met.has(meeting(game))).length,
    entrants[bye]?.hadFreeWin ? 1 : 0,
    bye < 0 ? 0 : entrants.length - 1 - bye,
    games.reduce((sum, { home, away }) => sum + (group(home) - group(away)) ** 2, 0),
  ];
}

const worstFirst = (a, b) => a.map((fault, index) => fault - b[index]).find((gap) => gap !== 0) ?? 0;

test('no draw of a small field is better, whatever has been played', () => {
  for (let seed = 0; seed < 400; seed++) {
    const random = seeded(seed);
    const ids = teams(2 + (seed % 9));
    const entrants = ids
      .map((id) => ({ id, points: random(8) / 2, hadFreeWin: random(2) === 0 }))
      .sort((a, b) => b.points - a.points);
    const density = random(9);
    const met = ids
      .flatMap((home, place) => ids.slice(place + 1).map((away) => ({ home, away })))
      .filter(() => random(10) < density);
    const seen = new Set(met.map(meeting));
    const [best] = [...everyDraw(ids)].map((pairs) => faults(pairs, entrants, seen)).sort(worstFirst);

    const { pairs, rematches } = pairSwiss(entrants, met);
    expect(faults(pairs, entrants, seen), `seed ${seed}`).toEqual(best);
    expect(rematches).toHaveLength(best[0]);
  }
});

test.each(Array.from({ length: 63 }, (_, index) => index + 2))('seven rounds of %i teams, with drops', (size) => {
  const random = seeded(size);
  let entrants = level(size);
  const met = [];
  for (let round = 0; round < 7 && entrants.length > 1; round++) {
    const ids = entrants.map(({ id }) => id);
    const seen = new Set(met.map(meeting));
    const { pairs, rematches } = pairSwiss(entrants, met);
    expect(everyoneIn(pairs)).toEqual(ids.toSorted());
    expect(pairs.filter(({ away }) => away === null)).toHaveLength(ids.length % 2);
    expect(rematches).toEqual(pairs.filter((pair) => pair.away !== null && seen.has(meeting(pair))));

    const found = faults(pairs, entrants, seen).slice(0, 2);
    if (ids.length > 2 * round + 2 && entrants.some(({ hadFreeWin }) => !hadFreeWin)) {
      // Whoever takes the bye, each of the rest is new to half the field, so by Dirac's theorem a clean draw exists.
      expect(found).toEqual([0, 0]);
    } else if (found.some((fault) => fault > 0)) {
      const all = [...everyDraw(ids)].map((draw) => faults(draw, entrants, seen).slice(0, 2));
      expect(found).toEqual(all.sort(worstFirst)[0]);
    }

    for (const pair of pairs) {
      const [home, away] = [pair.home, pair.away].map((id) => entrants.find((entrant) => entrant.id === id));
      const [won, lost] = away
        ? [
            [3, 0],
            [1, 1],
            [0, 3],
          ][random(3)]
        : [3, 0];
      home.points += won;
      if (away) away.points += lost;
      else home.hadFreeWin = true;
    }
    met.push(...pairs);
    entrants = entrants.filter(() => random(20) > 0).sort((a, b) => b.points - a.points);
  }
});
