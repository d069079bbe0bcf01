import { expect, test } from 'vitest';
import { run, throwTo } from '../support/actions.js';
import { given } from '../support/given.js';
import { needed } from '../support/readings.js';

test.each([
  [1, 6],
  [2, 5],
  [3, 4],
  [4, 3],
  [5, 2],
])('AG-1: with no modifier, AG %i succeeds on %i and fails on one less', (ag, target) => {
  // The +1 of a pick-up and the -1 of a tackle zone cancel out.
  const scene = given({ home: [`1 8,5 ag${ag}`], away: ['1 10,5'], ball: '9,5' });

  expect(scene.rolling({ 'pick-up': [target] }).when(run('9,5')).carrier).toBe('home-1');
  expect(scene.rolling({ 'pick-up': [target - 1], bounce: [2] }).when(run('9,5')).carrier).toBeNull();
});

test('AG-1: AG 6 aims for 1, so it shrugs off a modifier of -1', () => {
  const after = given({ home: ['1 8,5 ag6'], away: ['1 10,5', '2 10,6'], ball: '9,5' })
    .rolling({ 'pick-up': [2] })
    .when(run('9,5'));

  expect(after.carrier).toBe('home-1');
});

test('AG-2: a 1 fails however good the odds', () => {
  const after = given({ home: ['1 8,5 ag6'], away: [], ball: '9,5' })
    .rolling({ 'pick-up': [1], bounce: [2] })
    .when(run('9,5'));

  expect(after.carrier).toBeNull();
});

test('AG-2: a 6 succeeds however bad the odds', () => {
  const after = given({ home: ['1 8,5 ag1'], away: ['1 10,4', '2 10,5', '3 10,6'], ball: '9,5' })
    .rolling({ 'pick-up': [6] })
    .when(run('9,5'));

  expect(after.carrier).toBe('home-1');
});

test('AG-3: a dodge has +1, and counts the tackle zones on the square entered, not the square left', () => {
  const scene = given({ home: ['1 8,5'], away: ['1 9,4', '2 9,5', '3 9,6'] }).rolling({ dodge: [6] });

  expect(needed(scene.when(run('7,5')), 'dodge')).toEqual([3]);
  expect(needed(scene.when(run('8,4')), 'dodge')).toEqual([5]);
});

test('AG-3: team-mates and opponents who are down cost nothing', () => {
  const after = given({ home: ['1 8,5', '2 10,4'], away: ['1 10,5 prone', '2 10,6 stunned'], ball: '9,5' })
    .rolling({ 'pick-up': [3] })
    .when(run('9,5'));

  expect(needed(after, 'pick-up')).toEqual([3]);
});

test('AG-3: a pass counts the zones on the thrower, and its catch has +1 and counts those on the catcher', () => {
  const after = given({ home: ['1 8,5', '2 11,5'], away: ['1 7,5', '2 7,4', '3 12,5'], ball: '8,5' })
    .rolling({ pass: [6], catch: [6] })
    .when(throwTo('11,5'));

  expect(needed(after, 'pass')).toEqual([6]);
  expect(needed(after, 'catch')).toEqual([4]);
});

test('AG-3: a roll lists each modifier', () => {
  const after = given({ home: ['1 8,5'], away: ['1 10,5'], ball: '9,5', weather: 'pouring-rain' })
    .rolling({ 'pick-up': [5] })
    .when(run('9,5'));

  expect(after.rolls('pick-up')).toMatchObject([
    {
      values: [5],
      needed: 5,
      success: true,
      modifiers: [
        { rule: 'AG-3', value: 1 },
        { rule: 'AG-3', value: -1 },
        { rule: 'WEA-5', value: -1 },
      ],
    },
  ]);
});
