import { expect, test } from 'vitest';
import { decline, reroll, throwTo } from '../../support/actions.js';
import { given } from '../../support/given.js';
import { offered, turnovers, waitingFor } from '../../support/readings.js';

const scene = given({ home: { rerolls: 1, players: ['1 8,5 pass', '2 11,5'] }, away: [], ball: '8,5' });
const thrown = throwTo('11,5');

test.each([
  ['a fumbled', 1],
  ['an inaccurate', 3],
])('SK-PASS: he may re-roll %s pass, at no cost', (_, die) => {
  const after = scene.rolling({ pass: [die, 4], catch: [3] }).exactly(thrown, reroll('pass'));

  expect(after).toMatchObject({ carrier: 'home-2', state: { home: { rerolls: 1 } } });
});

test('SK-PASS: his coach is asked, and may let an inaccurate pass fly', () => {
  const inaccurate = scene.rolling({ pass: [3] });
  const after = inaccurate.rolling({ scatter: [5, 5, 5], bounce: [5] }).exactly(thrown, decline);

  expect(offered(inaccurate.exactly(thrown))).toEqual([reroll('pass'), reroll('team'), decline]);
  expect(after.ball).toBe('15,5');
});

test('SK-PASS, RR-1: the second roll stands, even a fumble', () => {
  const after = scene.rolling({ pass: [3, 1], bounce: [2] }).exactly(thrown, reroll('pass'));

  expect(turnovers(after)).toEqual(['TO-4']);
  expect(waitingFor(after)).toBe('away turn');
});

test("SK-PASS: it is not offered for an accurate pass, or for the receiver's catch", () => {
  expect(offered(scene.rolling({ pass: [4], catch: [1] }).exactly(thrown))).toEqual([reroll('team'), decline]);
});

test('SK-PASS: by default he uses it, and keeps the team re-roll', () => {
  const after = scene.rolling({ pass: [3, 4], catch: [3] }).when(thrown);

  expect(after).toMatchObject({ carrier: 'home-2', state: { home: { rerolls: 1 } } });
});
