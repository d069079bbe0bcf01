import { expect, test } from 'vitest';
import { activate, endTurn, handOff, intercept, move, run, setup, throwTo } from '../support/actions.js';
import { given } from '../support/given.js';
import { afterTouchdown } from '../support/kick-offs.js';
import { needed, rollOrder, turnovers, waitingFor } from '../support/readings.js';
import { HOLDS } from '../support/rolls.js';

/** Throws a pass that measures Quick to a team-mate, who catches it. */
const completed = (weather) =>
  given({ home: ['1 8,5', '2 11,5'], away: [], ball: '8,5', weather })
    .rolling({ pass: [6], catch: [6] })
    .when(throwTo('11,5'));

test('WEA-1: the weather lasts through half time', () => {
  const after = given({ active: 'away', home: ['1 8,5'], away: { turn: 8, players: ['1 12,5'] }, weather: 'blizzard' });

  expect(after.when(endTurn).state).toMatchObject({ half: 2, weather: 'blizzard' });
});

test('WEA-2: everyone on the pitch rolls when the drive ends, standing or not, and only a 1 sits out', () => {
  const after = afterTouchdown({
    weather: 'sweltering-heat',
    home: ['1', '2 5,5 prone', '3'],
    away: ['1 9,9 stunned', '2 9,1'],
  })
    .rolling({ 'sweltering-heat': [2, 1, 1, 6] })
    .when();

  expect(['home-1', 'home-2', 'home-3'].map(after.where)).toEqual(['reserve', 'heat-exhausted', 'reserve']);
  expect(['away-1', 'away-2'].map(after.where)).toEqual(['heat-exhausted', 'reserve']);
});

test('WEA-2: an exhausted player cannot be set up', () => {
  const scene = afterTouchdown({ weather: 'sweltering-heat' }).rolling({ 'sweltering-heat': [1] });

  expect(scene.refuses(setup('home', '1 6,4', '2 6,5')).detail).toContain('home-1');
  expect(waitingFor(scene.when(setup('home', '2 6,4', '3 6,5')))).toBe('away setup');
});

test('WEA-2: after missing a drive he is back, with no roll', () => {
  const after = afterTouchdown({ weather: 'sweltering-heat', home: ['1', '2 heat-exhausted'] })
    .rolling({ 'sweltering-heat': [4] })
    .when();

  expect(after.where('home-2')).toBe('reserve');
});

test('WEA-3: the sun takes 1 from the pass and nothing from the catch', () => {
  const after = completed('very-sunny');

  expect([needed(after, 'pass'), needed(after, 'catch')]).toEqual([[5], [3]]);
});

test('WEA-3, PASS-6: the sun turns a 2 into a fumble', () => {
  const after = given({ home: ['1 8,5'], away: [], ball: '8,5', weather: 'very-sunny' })
    .rolling({ pass: [2], bounce: [2] })
    .when(throwTo('11,5'));

  expect(turnovers(after)).toEqual(['TO-4']);
});

test('WEA-4: nice weather changes no roll, and exhausts nobody', () => {
  const after = completed('nice');

  expect([needed(after, 'pass'), needed(after, 'catch')]).toEqual([[4], [3]]);
  expect(rollOrder(afterTouchdown().when())).toEqual([]);
});

test('WEA-5: rain takes 1 from the catch and nothing from the pass', () => {
  const after = completed('pouring-rain');

  expect([needed(after, 'pass'), needed(after, 'catch')]).toEqual([[4], [4]]);
});

test('WEA-5: rain takes 1 from a pick-up and a hand-off, and nothing from a dodge', () => {
  const after = given({ home: ['1 8,5', '2 10,5'], away: ['1 7,5'], ball: '9,5', weather: 'pouring-rain' })
    .rolling({ dodge: [6], 'pick-up': [6], catch: [6] })
    .when(activate('home-1', 'hand-off'), move('9,5'), handOff('home-2'));

  expect(['dodge', 'pick-up', 'catch'].map((purpose) => needed(after, purpose))).toEqual([[3], [4], [4]]);
});

test('WEA-5: rain takes 1 from an interception', () => {
  const after = given({ home: ['1 8,5'], away: ['1 10,5 ag5'], ball: '8,5', weather: 'pouring-rain' })
    .rolling({ intercept: [5] })
    .when(throwTo('12,5'), intercept('away-1'));

  expect(needed(after, 'intercept')).toEqual([5]);
});

test('WEA-6: in a blizzard a rush fails on 2 and succeeds on 3', () => {
  const after = given({ home: ['1 8,5 ma0'], away: [], weather: 'blizzard' })
    .rolling({ rush: [3, 2], armour: HOLDS })
    .when(run('9,5', '10,5'));

  expect(after.where('home-1')).toBe('prone 10,5');
});

test('WEA-6, S7-20: a blizzard goes by the counted band, so only what measures Quick may be thrown', () => {
  const scene = given({ home: ['1 8,5'], away: [], ball: '8,5', weather: 'blizzard' });

  expect(completed('blizzard').carrier).toBe('home-2');
  expect(scene.refuses(throwTo('12,5')).rule).toBe('WEA-6');
});
