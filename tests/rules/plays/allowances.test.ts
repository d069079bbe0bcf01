import { expect, test } from 'vitest';
import { endTurn, play } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { BY_ONE, FAILS, playOptions, WORKS } from '../../support/plays.js';
import { markers } from '../../support/readings.js';

const scene = (specialPlays, team = {}) =>
  given({
    options: { specialPlays },
    home: { race: 'norse', rerolls: 3, players: ['1 8,5'], ...team },
    away: { rerolls: 1, players: ['1 12,5'] },
  });
const OPEN = { allowance: 'open' };
const lads = play('get-em-lads');

test('SP-6: under open any play may be tried without a pick, again in each turn, at the usual price', () => {
  const after = scene(OPEN)
    .rolling({ 'special-play': [4, 6, 4] })
    .when(lads, endTurn, play('bloodlust'), endTurn, lads);
  expect([after.player('home-1').st, after.state.home.rerolls, after.state.away.rerolls]).toEqual([4, 1, 0]);
});

test.each([WORKS, FAILS])('SP-6: under open there is one attempt a turn, even a free one with %j', (dice) => {
  const free = scene({ ...OPEN, cost: 'free' }).rolling(dice);
  expect(playOptions(free.when(lads))).toEqual([]);
  expect(free.refuses(lads, play('blitzkrieg', BY_ONE)).rule).toBe('SP-6');
});

test('SP-6: under open Razzle Dazzle is banned, unless the list of bans is given', () => {
  expect(scene(OPEN).refuses(play('razzle-dazzle')).rule).toBe('SP-6');
  expect(
    markers(
      scene({ ...OPEN, banned: [] })
        .rolling(WORKS)
        .when(play('razzle-dazzle'), endTurn),
    ),
  ).toEqual([2, 1]);
});

test.each([{ allowance: 'off' }, { banned: ['get-em-lads'] }])(
  'SP-6: with %j a play is neither offered nor accepted',
  (options) => {
    const held = scene(options, { specialPlays: ['get-em-lads'] });
    expect(playOptions(held.when())).toEqual([]);
    expect(held.refuses(lads).rule).toBe('SP-6');
  },
);
