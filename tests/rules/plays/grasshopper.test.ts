import { expect, test } from 'vitest';
import { activate, endTurn, leap, play } from '../../support/actions.js';
import { ABOUT_TO_SCORE, aftermath, FAILS, holding, idle, SCORER, score, WASTED, WORKS } from '../../support/plays.js';

const scene = (more = {}) =>
  holding('grasshopper', 'wood-elf', {
    home: ['1 8,5', '2 3,3 leap', '3 3,5 big-guy', SCORER],
    away: ['1 9,5'],
    ...ABOUT_TO_SCORE,
    ...more,
  });
const hop = play('grasshopper');
const leapers = ({ state }) =>
  [...state.home.players, ...state.away.players].filter(({ skills }) => skills.includes('leap')).map(({ id }) => id);

test('SP-28: a player leaps over an opponent', () => {
  expect(
    scene()
      .rolling({ ...WORKS, leap: [4] })
      .when(hop, activate('home-1', 'move'), leap('10,5'))
      .where('home-1'),
  ).toBe('standing 10,5');
});

test('SP-28, SP-4: all on the pitch have Leap but the Big Guy', () => {
  expect(leapers(scene().rolling(WORKS).when(hop))).toEqual(['home-1', 'home-2', 'home-6']);
});

test('SP-28: however the turn ends, only he who had Leap before keeps it', () => {
  expect(leapers(scene().rolling(WORKS).when(hop, endTurn))).toEqual(['home-2']);
  expect(leapers(scene().rolling(WORKS).when(hop, score))).toEqual(['home-2']);
  expect(leapers(scene({ turn: 8 }).rolling(WORKS).when(hop, endTurn))).toEqual(['home-2']);
});

test('SP-28: if it fails nobody gains Leap', () => {
  expect(aftermath(scene().rolling(FAILS).when(hop))).toEqual(WASTED);
});

test('SP-28: it is refused after the first action', () => {
  expect(scene().refuses(idle('home-1'), hop).rule).toBe('SP-28');
});
