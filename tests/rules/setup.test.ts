import { expect, test } from 'vitest';
import { activate, setup } from '../support/actions.js';
import { given } from '../support/given.js';
import { AWAY_LINE, afterTouchdown, HOME_LINE } from '../support/kick-offs.js';
import { offered, waitingFor } from '../support/readings.js';

const EIGHT = ['1', '2', '3', '4', '5', '6', '7', '8'];
const SIX_SPOTS = [...HOME_LINE, '4 3,4', '5 3,5', '6 3,6'];

const fullSquad = (options = {}) => afterTouchdown({ home: EIGHT, options });
const accepted = (scene, action) => waitingFor(scene.when(action)) === 'away setup';

test('SET-1, S7-2: the kickers set up first, then the receivers, and everyone stands', () => {
  const scene = afterTouchdown({ away: ['1 9,9 prone', '2 9,1 stunned', '3'] });
  const after = scene.exactly(setup('home', ...HOME_LINE), setup('away', ...AWAY_LINE));

  expect(after.asked.slice(-3)).toEqual(['home setup', 'away setup', 'home kick']);
  expect(['away-1', 'away-2'].map(after.where)).toEqual(['standing 13,4', 'standing 13,5']);
});

test('SET-1, S7-1: home sets up from its end zone to x 6', () => {
  expect(accepted(fullSquad(), setup('home', ...SIX_SPOTS, '7 0,5'))).toBe(true);
  expect(fullSquad().refuses(setup('home', ...SIX_SPOTS, '7 7,5')).rule).toBe('S7-1');
  expect(fullSquad().refuses(setup('home', ...SIX_SPOTS, '7 3,11')).rule).toBe('S7-1');
});

test('SET-1, S7-1: away sets up from x 13 to its end zone', () => {
  const scene = afterTouchdown({ away: ['1', '2', '3', '4'] });
  const withFourth = (at) => [setup('home', ...HOME_LINE), setup('away', ...AWAY_LINE, `4 ${at}`)];

  expect(scene.exactly(withFourth('19,5')).where('away-4')).toBe('standing 19,5');
  expect(scene.refuses(withFourth('12,5')).rule).toBe('S7-1');
});

test('SET-2, S7-2: a team fields seven, no more and no fewer, and picks which', () => {
  const after = fullSquad().when(setup('home', ...SIX_SPOTS, '8 2,5'));

  expect(['home-7', 'home-8'].map(after.where)).toEqual(['reserve', 'standing 2,5']);
  expect(fullSquad().refuses(setup('home', ...SIX_SPOTS)).rule).toBe('S7-2');
  expect(fullSquad().refuses(setup('home', ...SIX_SPOTS, '7 2,4', '8 2,5')).rule).toBe('S7-2');
});

test('SET-2, S7-2: a team of fewer than seven fields everyone who is fit', () => {
  const scene = afterTouchdown({ home: ['1', '2', '3', '4', '5 badly-hurt', '6 sent-off'] });

  expect(accepted(scene, setup('home', ...HOME_LINE, '4 3,5'))).toBe(true);
  expect(scene.refuses(setup('home', ...HOME_LINE)).rule).toBe('S7-2');
  expect(scene.refuses(setup('home', ...HOME_LINE, '5 3,5')).rule).toBe('S7-2');
  expect(scene.refuses(setup('home', ...HOME_LINE, '6 3,5')).rule).toBe('S7-2');
});

test('SET-2, GEN-2: no player is placed twice, and no square holds two', () => {
  expect(fullSquad().refuses(setup('home', ...SIX_SPOTS, '6 2,5')).rule).toBe('S7-2');
  expect(fullSquad().refuses(setup('home', ...SIX_SPOTS, '7 3,5')).rule).toBe('GEN-2');
});

test('SET-3, S7-2: each wide zone is two rows deep and holds two players', () => {
  const wings = (...spots) => setup('home', ...HOME_LINE, ...spots.map((at, index) => `${index + 4} ${at}`));

  expect(accepted(fullSquad(), wings('5,0', '5,1', '5,9', '5,10'))).toBe(true);
  expect(accepted(fullSquad(), wings('5,0', '5,1', '5,2', '4,2'))).toBe(true);
  expect(fullSquad().refuses(wings('5,0', '5,1', '1,1', '3,5')).rule).toBe('S7-2');
  expect(fullSquad().refuses(wings('5,10', '5,9', '1,9', '3,5')).rule).toBe('S7-2');
});

test('SET-3, S7-2: the corner of an end zone is in no wide zone', () => {
  expect(accepted(fullSquad(), setup('home', ...HOME_LINE, '4 5,0', '5 5,1', '6 0,0', '7 3,5'))).toBe(true);
});

test('S7-2: wideZoneLimit changes the limit', () => {
  const twoWide = setup('home', ...HOME_LINE, '4 5,0', '5 5,1', '6 3,4', '7 3,5');

  expect(fullSquad({ wideZoneLimit: 1 }).refuses(twoWide).rule).toBe('S7-2');
});

test('SET-4, S7-2: three stand on the line, which runs from y 2 to y 8', () => {
  const scene = afterTouchdown();

  expect(accepted(scene, setup('home', '1 6,2', '2 6,5', '3 6,8'))).toBe(true);
  for (const at of ['6,1', '6,9', '5,5']) {
    expect(scene.refuses(setup('home', '1 6,4', '2 6,5', `3 ${at}`)).rule).toBe('S7-2');
  }
});

test('SET-5, S7-2: a team of two puts both on the line', () => {
  const scene = afterTouchdown({ home: ['1', '2'] });

  expect(accepted(scene, setup('home', '1 6,4', '2 6,5'))).toBe(true);
  expect(scene.refuses(setup('home', '1 6,4', '2 5,5')).rule).toBe('S7-2');
});

test('SET-6: a reserve cannot come on during a drive', () => {
  expect(given({ home: ['1 8,5', '2'], away: [] }).refuses(activate('home-2', 'move')).rule).toBe('SET-6');
});

test.each([1, 2, 3, 5, 8])('S7-2: every sample formation is legal for a squad of %i, under any limit', (size) => {
  for (const wideZoneLimit of [0, 1, 2]) {
    const scene = afterTouchdown({ home: EIGHT.slice(0, size), options: { wideZoneLimit } });
    const samples = offered(scene.when());

    expect(samples.length).toBeGreaterThan(0);
    for (const sample of samples) expect(accepted(scene, sample)).toBe(true);
  }
});
