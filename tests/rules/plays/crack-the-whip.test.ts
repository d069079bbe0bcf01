import { expect, test } from 'vitest';
import { activate, endTurn, leap, play, run } from '../../support/actions.js';
import { aftermath, BY_ONE, FAILS, holding, idle, WASTED, WORKS } from '../../support/plays.js';
import { rollOrder, waitingFor } from '../../support/readings.js';
import { HOLDS } from '../../support/rolls.js';

const scene = (more = {}) => holding('crack-the-whip', 'chaos-dwarf', { home: ['1 8,5 ma2 leap', '2 3,3'], ...more });
const whip = play('crack-the-whip', BY_ONE);
const again = activate('home-1', 'move');

test('SP-30: he takes two actions, each with his full movement', () => {
  const after = scene().rolling(WORKS).when(whip, run('9,5', '10,5'), run('11,5', '12,5'));
  expect([after.where('home-1'), rollOrder(after)]).toEqual(['standing 12,5', ['special-play']]);
});

test('SP-30: there is no third', () => {
  expect(scene().rolling(WORKS).refuses(whip, idle('home-1'), idle('home-1'), again).rule).toBe('TURN-3');
});

test('SP-30: the second is lost if a team-mate acts in between', () => {
  expect(scene().rolling(WORKS).refuses(whip, idle('home-1'), idle('home-2'), again).rule).toBe('TURN-3');
});

test('SP-30: once-a-turn actions and skills stay spent', () => {
  expect(scene().rolling(WORKS).refuses(whip, idle('home-1', 'blitz'), activate('home-1', 'blitz')).rule).toBe('ACT-3');
  expect(
    scene()
      .rolling({ ...WORKS, leap: [6] })
      .refuses(whip, again, leap('10,5'), again, leap('12,5')).rule,
  ).toBe('SK-LEAP');
});

test('SP-30: there is none after a turnover or a touchdown', () => {
  const fallen = scene({ away: ['1 7,5'] })
    .rolling({ ...WORKS, dodge: [1], armour: HOLDS })
    .when(whip, run('9,5'));
  const scored = scene({ home: ['1 18,5'], ball: '18,5' })
    .rolling(WORKS)
    .when(whip, run('19,5'));
  expect([waitingFor(fallen), fallen.state.effects]).toEqual(['away turn', []]);
  expect([waitingFor(scored), scored.state.effects]).toEqual(['home setup', []]);
});

test('SP-30: it is not kept for the next turn', () => {
  expect(scene().rolling(WORKS).refuses(whip, endTurn, endTurn, idle('home-1'), again).rule).toBe('TURN-3');
});

test('SP-30: if it fails he has one action', () => {
  expect(aftermath(scene().rolling(FAILS).when(whip))).toEqual(WASTED);
  expect(scene().rolling(FAILS).refuses(whip, idle('home-1'), again).rule).toBe('TURN-3');
});

test('SP-30: it is refused after his action, and after he has turned face up', () => {
  expect(scene().refuses(idle('home-1'), whip).rule).toBe('SP-30');
  expect(scene({ home: ['1 8,5 stunned'] }).refuses(endTurn, endTurn, whip).rule).toBe('SP-30');
});
