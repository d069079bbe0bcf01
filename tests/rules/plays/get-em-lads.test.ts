import { expect, test } from 'vitest';
import { endTurn, hit, play, run } from '../../support/actions.js';
import { ABOUT_TO_SCORE, aftermath, FAILS, holding, idle, SCORER, score, WASTED, WORKS } from '../../support/plays.js';
import { HOLDS } from '../../support/rolls.js';
import { strengths } from '../../support/skill-readings.js';

const scene = (more = {}) =>
  holding('get-em-lads', 'norse', {
    home: ['1 8,5', '2 3,3 prone', '3 3,5 big-guy', SCORER],
    away: ['1 9,5'],
    bench: ['7'],
    ...ABOUT_TO_SCORE,
    ...more,
  });
const lads = play('get-em-lads');
const squad = ({ state }) => state.home.players.map(({ st }) => st);

test('SP-32: a player blocks with +1 ST', () => {
  expect(
    strengths(
      scene()
        .rolling({ ...WORKS, block: [3, 3] })
        .when(lads, hit),
    ),
  ).toEqual(['4 v 3']);
});

test('SP-32, SP-4: all on the pitch have it but the Big Guy', () => {
  expect(squad(scene().rolling(WORKS).when(lads))).toEqual([4, 4, 3, 4, 3]);
});

test('SP-32: it ends with the turn, by a turnover, a touchdown or the half too', () => {
  const endings = [
    scene().rolling(WORKS).when(lads, endTurn),
    scene()
      .rolling({ ...WORKS, dodge: [1], armour: HOLDS })
      .when(lads, run('7,5')),
    scene().rolling(WORKS).when(lads, score),
    scene({ turn: 8 }).rolling(WORKS).when(lads, endTurn),
  ];
  for (const after of endings) expect(squad(after)).toEqual([3, 3, 3, 3, 3]);
});

test('SP-32: if it fails nobody is stronger', () => {
  expect(aftermath(scene().rolling(FAILS).when(lads))).toEqual(WASTED);
});

test('SP-32: it is refused after the first action', () => {
  expect(scene().refuses(idle('home-1'), lads).rule).toBe('SP-32');
});
