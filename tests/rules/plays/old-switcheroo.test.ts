import { expect, test } from 'vitest';
import { activate, endTurn, play, run } from '../../support/actions.js';
import { aftermath, FAILS, holding, idle, WASTED, WORKS } from '../../support/plays.js';

const scene = (more = {}) =>
  holding('old-switcheroo', 'amazon', {
    home: ['1 8,5', '2 3,3 prone', '3 3,7 big-guy'],
    away: ['1 9,5'],
    ball: '8,5',
    ...more,
  });
const swap = (player = 'home-1', target = 'home-2') => play('old-switcheroo', { player, target });
const pair = (after) => [after.where('home-1'), after.where('home-2'), after.carrier];

test.each([
  ['home-1', 'home-2'],
  ['home-2', 'home-1'],
])('SP-33: as %s and %s swap, posture and the ball stay with the square', (player, target) => {
  expect(pair(scene().rolling(WORKS).when(swap(player, target)))).toEqual(['prone 3,3', 'standing 8,5', 'home-2']);
});

test("SP-33: one who takes a stunned player's place is stunned", () => {
  expect(
    pair(
      scene({ home: ['1 8,5', '2 3,3 stunned'] })
        .rolling(WORKS)
        .when(swap()),
    ),
  ).toEqual(['stunned 3,3', 'standing 8,5', 'home-2']);
});

test('SP-33: both may still act', () => {
  expect(scene().rolling(WORKS).when(swap(), idle('home-2'), run('4,3')).where('home-1')).toBe('standing 4,3');
});

test('SP-33: one who turned face up in this turn has still had his action', () => {
  expect(
    scene({ home: ['1 8,5', '2 3,3 stunned'] })
      .rolling(WORKS)
      .refuses(endTurn, endTurn, swap(), activate('home-2', 'move')).rule,
  ).toBe('TURN-3');
});

test.each(['away-1', 'home-1', 'home-7'])('SP-33: he cannot swap with %s', (target) => {
  expect(scene().refuses(swap('home-1', target)).rule).toBe('SP-33');
});

test('SP-33, SP-4: neither may be a Big Guy', () => {
  expect(scene().refuses(swap('home-3', 'home-1')).rule).toBe('SP-4');
  expect(scene().refuses(swap('home-1', 'home-3')).rule).toBe('SP-4');
});

test('SP-33: if it fails nobody moves', () => {
  const after = scene().rolling(FAILS).when(swap());
  expect([aftermath(after), pair(after)]).toEqual([WASTED, ['standing 8,5', 'prone 3,3', 'home-1']]);
});

test('SP-33: it is refused after the first action', () => {
  expect(scene().refuses(idle('home-3'), swap()).rule).toBe('SP-33');
});
