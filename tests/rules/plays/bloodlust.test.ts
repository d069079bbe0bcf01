import { expect, test } from 'vitest';
import { endTurn, hit, play } from '../../support/actions.js';
import { ABOUT_TO_SCORE, aftermath, FAILS, holding, idle, SCORER, score, WASTED, WORKS } from '../../support/plays.js';
import { duellists } from '../../support/skill-readings.js';

const scene = (more = {}) =>
  holding('bloodlust', 'chaos', { home: ['1 8,5', SCORER], away: ['1 9,5'], ...ABOUT_TO_SCORE, ...more });
const lust = play('bloodlust');

test('SP-29: a player follows up and blocks again', () => {
  expect(
    duellists(
      scene()
        .rolling({ ...WORKS, block: [3, 3] })
        .when(lust, hit),
    ),
  ).toEqual(['standing 10,5', 'standing 11,5']);
});

test('SP-29, SP-4: a Big Guy blocks once', () => {
  expect(
    duellists(
      scene({ home: ['1 8,5 big-guy'] })
        .rolling({ ...WORKS, block: [3] })
        .when(lust, hit),
    ),
  ).toEqual(['standing 8,5', 'standing 10,5']);
});

test('SP-29: Frenzy lasts through the turn, and ends with it or a touchdown', () => {
  const skillsAfter = (...actions) =>
    scene()
      .rolling(WORKS)
      .when(lust, ...actions)
      .player('home-1').skills;
  expect([skillsAfter(idle('home-6')), skillsAfter(endTurn), skillsAfter(score)]).toEqual([['frenzy'], [], []]);
});

test('SP-29: if it fails nobody gains Frenzy', () => {
  expect(aftermath(scene().rolling(FAILS).when(lust))).toEqual(WASTED);
});

test('SP-29: it is refused after the first action', () => {
  expect(scene().refuses(idle('home-1'), lust).rule).toBe('SP-29');
});
