import { expect, test } from 'vitest';
import { bracket, nextKnockout } from '../../src/campaigns/pairing/knockout.js';
import { everyoneIn, pairsOf, teams } from './draws.js';

test.each([
  ['1', '1'],
  ['12', '1-2'],
  ['123', '1 2-3'],
  ['123456', '1 4-5 2 3-6'],
  ['12345678', '1-8 4-5 2-7 3-6'],
])('seeds %s open with %s', (seeds, pairs) => {
  expect(bracket([...seeds])).toEqual(pairsOf(pairs));
});

test('the better seed is at home', () => {
  expect(nextKnockout([...'8476'], [...'12345678'])).toEqual(pairsOf('4-8 6-7'));
});

test('a lone team has a bye, and an empty place stays in the bracket', () => {
  expect(nextKnockout([null, null, null, '3'], [...'12345678'])).toEqual([null, { home: '3', away: null }]);
});

test('there is no round without teams, nor after the final', () => {
  expect(bracket([])).toEqual([]);
  expect(nextKnockout(['1'], ['1', '2'])).toEqual([]);
});

test('for 2 to 64 teams, if the favourites win, each round holds just the best seeds', () => {
  for (let size = 2; size <= 64; size++) {
    const seeds = teams(size);
    let places = 2 ** Math.ceil(Math.log2(size));
    let round = bracket(seeds);
    expect(everyoneIn(round.filter(({ away }) => away === null))).toEqual(teams(places - size).sort());
    for (; places > 1; places /= 2) {
      expect(everyoneIn(round)).toEqual(seeds.slice(0, places).sort());
      round = nextKnockout(
        round.map(({ home }) => home),
        seeds,
      );
    }
    expect(round).toEqual([]);
  }
});
