import { expect, test } from 'vitest';
import { activate, block, endTurn, move, play } from '../../support/actions.js';
import { aftermath, BY_ONE, FAILS, holding, idle, playOptions, WASTED, WORKS } from '../../support/plays.js';
import { duellists } from '../../support/skill-readings.js';

const scene = holding('blitzkrieg', 'human', { home: ['1 7,5', '2 3,3', '3 3,5'], away: ['1 9,5'] });
const blitzkrieg = play('blitzkrieg', BY_ONE);
const spent = idle('home-2', 'blitz');

test('SP-12: he moves and blocks although the team has had its Blitz', () => {
  const after = scene
    .rolling({ ...WORKS, block: [3] })
    .when(spent, blitzkrieg, activate('home-1', 'blitz'), move('8,5'), block('away-1'));
  expect(duellists(after)).toEqual(['standing 8,5', 'standing 10,5']);
});

test('SP-12: there is no third Blitz', () => {
  expect(
    scene.rolling(WORKS).refuses(spent, blitzkrieg, idle('home-1', 'blitz'), activate('home-3', 'blitz')).rule,
  ).toBe('ACT-3');
});

test("SP-12: declared before any Blitz, it does not keep the team's own for later", () => {
  expect(scene.rolling(WORKS).refuses(blitzkrieg, idle('home-1', 'blitz'), activate('home-2', 'blitz')).rule).toBe(
    'ACT-3',
  );
});

test('SP-12: it is lost if the turn ends first', () => {
  expect(scene.rolling(WORKS).refuses(blitzkrieg, endTurn, endTurn, spent, activate('home-1', 'blitz')).rule).toBe(
    'ACT-3',
  );
});

test('SP-12: if it fails the Blitz stays spent', () => {
  expect(aftermath(scene.rolling(FAILS).when(spent, blitzkrieg))).toEqual(WASTED);
  expect(scene.rolling(FAILS).refuses(spent, blitzkrieg, activate('home-1', 'blitz')).rule).toBe('ACT-3');
});

test('SP-12: it is not offered within an action, nor accepted after his', () => {
  expect(playOptions(scene.exactly(activate('home-1', 'move')))).toEqual([]);
  expect(scene.refuses(idle('home-1'), blitzkrieg).rule).toBe('SP-12');
});
