import { expect, test } from 'vitest';
import { activate, handOff } from '../support/actions.js';
import { given } from '../support/given.js';
import { needed, turnovers, waitingFor } from '../support/readings.js';

const scene = given({ home: ['1 8,5', '2 9,5', '3 8,4 prone', '4 10,6'], away: ['1 7,6'], ball: '8,5' });
const handTo = (target) => [activate('home-1', 'hand-off'), handOff(target)];

test('HAND-1, INT-4: a hand-off is one catch at +1, with no pass roll and no interception', () => {
  const after = scene.rolling({ catch: [3] }).exactly(handTo('home-2'));

  expect(needed(after, 'catch')).toEqual([3]);
  expect(after.carrier).toBe('home-2');
  expect(waitingFor(after)).toBe('home turn');
});

test.each(['home-1', 'home-3', 'home-4', 'away-1'])(
  'HAND-1: it goes to a standing team-mate next to him, which %s is not',
  (target) => {
    expect(scene.refuses(handTo(target)).rule).toBe('HAND-1');
  },
);

test("HAND-2, TO-2: a dropped hand-off bounces from the receiver's square, and is a turnover", () => {
  const after = scene.rolling({ catch: [2], bounce: [3] }).when(handTo('home-2'));

  expect(after).toMatchObject({ ball: '10,4', active: 'away' });
  expect(turnovers(after)).toEqual(['TO-2']);
});

test('HAND-2, TO-2: the turn goes on if the giver catches the bounce', () => {
  const after = scene.rolling({ catch: [2, 5], bounce: [4] }).when(handTo('home-2'));

  expect(after).toMatchObject({ carrier: 'home-1', active: 'home' });
});
