import { expect, test } from 'vitest';
import { activate, handOff, intercept, kick, run, throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { AWAY_LINE, atKickOff, CALM, DRIFT } from '../../support/kick-offs.js';
import { waitingFor } from '../../support/readings.js';

const scene = given({ home: ['1 8,5', '2 9,5 catch'], away: [], ball: '8,5' });

test.each([
  ['a pass', throwTo('9,5'), { pass: [6] }],
  ['a hand-off', [activate('home-1', 'hand-off'), handOff('home-2')], {}],
  ['a bounce', throwTo('10,5'), { pass: [6], bounce: [4] }],
])('SK-CATCH: he re-rolls a failed catch of %s, without being asked', (_, actions, dice) => {
  expect(scene.rolling({ ...dice, catch: [1, 4] }).exactly(actions).carrier).toBe('home-2');
});

test('SK-CATCH, RR-7: it serves for every catch in a turn, but once for each', () => {
  // He drops it twice, home-1 drops the bounce, and it comes back to him.
  const after = scene.rolling({ pass: [6], catch: [1, 1, 1, 1, 4], bounce: [4, 5] }).exactly(throwTo('9,5'));

  expect(after.rolls('catch').map(({ player }) => player)).toEqual(['home-2', 'home-2', 'home-1', 'home-2', 'home-2']);
  expect(after.carrier).toBe('home-2');
});

test('SK-CATCH: he re-rolls a failed interception', () => {
  const after = given({ home: ['1 4,5'], away: ['1 6,5 catch'], ball: '4,5' })
    .rolling({ intercept: [5, 6] })
    .exactly(throwTo('8,5'), intercept('away-1'));

  expect(after.carrier).toBe('away-1');
});

test('SK-CATCH: it is no help with a pick-up', () => {
  const after = given({ home: ['1 8,5 catch'], away: [], ball: '9,5' })
    .rolling({ 'pick-up': [1], bounce: [5] })
    .exactly(run('9,5'));

  expect(after.carrier).toBeNull();
});

test('SK-CATCH, KICK-6: he re-rolls a failed catch of the kick', () => {
  const after = atKickOff({ away: [...AWAY_LINE, '4 17,5 catch'] })
    .rolling({ ...CALM, ...DRIFT, catch: [3, 4] })
    .exactly(kick('16,5'));

  expect(after.carrier).toBe('away-4');
});

test("SK-CATCH, RR-7: it serves in the opponent's turn", () => {
  const after = given({ home: ['1 4,5'], away: ['1 7,5 catch'], ball: '4,5' })
    .rolling({ pass: [6], bounce: [5], catch: [3, 4] })
    .exactly(throwTo('6,5'));

  expect(after.carrier).toBe('away-1');
});

test('SK-CATCH, RR-1: no team re-roll follows it', () => {
  const after = given({ home: { rerolls: 1, players: ['1 8,5', '2 9,5 catch'] }, away: [], ball: '8,5' })
    .rolling({ catch: [1, 1], bounce: [5] })
    .exactly(activate('home-1', 'hand-off'), handOff('home-2'));

  expect(waitingFor(after)).toBe('away turn');
});
