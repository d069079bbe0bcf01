import { expect, test } from 'vitest';
import { activate, handOff, play, throwTo } from '../../support/actions.js';
import { aftermath, BY_ONE, FAILS, holding, idle, WASTED, WORKS } from '../../support/plays.js';

const scene = holding('option-play', 'human', { home: ['1 8,5', '2 9,5', '3 3,3', '4 3,5'], ball: '8,5' });
const option = play('option-play', BY_ONE);
const bothSpent = [...idle('home-3', 'pass'), ...idle('home-4', 'hand-off')];

test('SP-11: he passes although the team has had its Pass', () => {
  const after = scene.rolling({ ...WORKS, pass: [6], catch: [6] }).when(bothSpent, option, throwTo('9,5'));
  expect(after.carrier).toBe('home-2');
});

test('SP-11: he hands off although the team has had its Hand-off', () => {
  const after = scene
    .rolling({ ...WORKS, catch: [6] })
    .when(bothSpent, option, activate('home-1', 'hand-off'), handOff('home-2'));
  expect(after.carrier).toBe('home-2');
});

test('SP-11: it is for his one action, and nobody inherits it', () => {
  const unused = [...bothSpent, option, ...idle('home-1')];
  expect(scene.rolling(WORKS).when(unused).state.effects).toEqual([]);
  expect(scene.rolling(WORKS).refuses(unused, activate('home-2', 'pass')).rule).toBe('ACT-4');
});

test('SP-11: it gives no second Blitz', () => {
  expect(scene.rolling(WORKS).refuses(idle('home-3', 'blitz'), option, activate('home-1', 'blitz')).rule).toBe('ACT-3');
});

test('SP-11: if it fails the Pass stays spent', () => {
  expect(aftermath(scene.rolling(FAILS).when(bothSpent, option))).toEqual(WASTED);
  expect(scene.rolling(FAILS).refuses(bothSpent, option, activate('home-1', 'pass')).rule).toBe('ACT-4');
});

test('SP-11: it is refused for a player who has acted', () => {
  expect(scene.refuses(idle('home-1'), option).rule).toBe('SP-11');
});
