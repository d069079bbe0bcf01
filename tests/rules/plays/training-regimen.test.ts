import { expect, test } from 'vitest';
import { endTurn, hit, play, run } from '../../support/actions.js';
import {
  ABOUT_TO_SCORE,
  aftermath,
  BY_ONE,
  FAILS,
  holding,
  idle,
  SCORER,
  score,
  WASTED,
  WORKS,
} from '../../support/plays.js';
import { needed } from '../../support/readings.js';
import { strengths } from '../../support/skill-readings.js';

const scene = (more = {}) =>
  holding('training-regimen', 'dark-elf', { home: ['1 8,5', SCORER], away: ['1 9,5'], ...ABOUT_TO_SCORE, ...more });
const train = (characteristic) => play('training-regimen', { ...BY_ONE, characteristic });

test('SP-22: +1 ST counts in his block', () => {
  const after = scene()
    .rolling({ ...WORKS, block: [3, 3] })
    .when(train('st'), hit);
  expect([strengths(after), after.player('home-1').ag]).toEqual([['4 v 3'], 3]);
});

test('SP-22: +1 AG counts in his dodge', () => {
  const after = scene()
    .rolling({ ...WORKS, dodge: [2] })
    .when(train('ag'), run('7,5'));
  expect([needed(after, 'dodge'), after.player('home-1').st]).toEqual([[2], 3]);
});

test('SP-22: it lasts from turn to turn, and ends with a touchdown or the half', () => {
  const later = [train('st'), endTurn, endTurn];
  expect(scene().rolling(WORKS).when(later).player('home-1').st).toBe(4);
  expect(scene().rolling(WORKS).when(later, score).player('home-1').st).toBe(3);
  expect(scene({ turn: 8 }).rolling(WORKS).when(train('st'), endTurn).player('home-1').st).toBe(3);
});

test('SP-22: the coach must say which', () => {
  expect(scene().refuses(play('training-regimen', BY_ONE)).detail).toContain('several ways');
});

test('SP-22: if it fails he is as he was', () => {
  expect(aftermath(scene().rolling(FAILS).when(train('st')))).toEqual(WASTED);
});

test('SP-22: it is refused after his action', () => {
  expect(scene().refuses(idle('home-1'), train('st')).rule).toBe('SP-22');
});
