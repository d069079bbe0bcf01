import { expect, test } from 'vitest';
import { activate, block, endActivation, endTurn, hit, move, run } from '../support/actions.js';
import { given } from '../support/given.js';
import { offered } from '../support/readings.js';
import { HOLDS } from '../support/rolls.js';

test.each([
  ['0,0', '-1,0'],
  ['0,0', '0,-1'],
  ['19,10', '20,10'],
  ['19,10', '19,11'],
])('GEN-1, S7-1: the pitch is 20 by 11, so from the corner %s there is no step to %s', (corner, beyond) => {
  expect(given({ home: [`1 ${corner}`], away: [] }).refuses(run(beyond)).rule).toBe('MOVE-1');
});

test('GEN-2: the eight squares around a player are adjacent, and no others', () => {
  const ring = ['8,4', '9,4', '10,4', '8,5', '10,5', '8,6', '9,6', '10,6'];
  const away = [...ring, '11,5', '11,6'].map((at, index) => `${index + 1} ${at}`);
  const after = given({ home: ['1 9,5'], away }).when(activate('home-1', 'block'));

  expect(offered(after)).toEqual([...ring.map((_, index) => block(`away-${index + 1}`)), endActivation]);
});

test('GEN-3: a player has four characteristics and a status, and a square only while on the pitch', () => {
  const after = given({ home: ['1 8,5 @catcher', '2 9,5 stunned', '3', '4 dead'], away: [] }).when();

  expect(after.player('home-1')).toMatchObject({ ma: 8, st: 2, ag: 3, av: 7, status: 'standing' });
  expect(['home-2', 'home-3', 'home-4'].map(after.where)).toEqual(['stunned 9,5', 'reserve', 'dead']);
});

test('GEN-4: only the active team acts, and a drive outlasts a change of turn', () => {
  const scene = given({ home: ['1 8,5'], away: ['1 12,5'] });
  const after = scene.when(endTurn, activate('away-1', 'move'), move('11,5'));

  expect(scene.refuses(activate('away-1', 'move')).rule).toBe('TURN-3');
  expect(after.active).toBe('away');
  expect(after.where('home-1')).toBe('standing 8,5');
});

test.each([
  [1, '8,4'],
  [2, '9,4'],
  [3, '10,4'],
  [4, '8,5'],
  [5, '10,5'],
  [6, '8,6'],
  [7, '9,6'],
  [8, '10,6'],
])('GEN-5: a %i on the D8 takes the ball from 9,5 to %s', (face, to) => {
  const after = given({ home: ['1 8,5'], away: [], ball: '9,5' })
    .rolling({ 'pick-up': [1], bounce: [face] })
    .when(run('9,5'));

  expect(after.ball).toBe(to);
  expect(after.rolls('bounce')[0].sides).toBe(8);
});

test('GEN-7: a player who is knocked down goes prone, rolls for armour and loses the ball', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5'], ball: '8,5' })
    .rolling({ block: [1], armour: HOLDS, bounce: [4] })
    .when(hit);

  expect(after.where('home-1')).toBe('prone 8,5');
  expect(after).toMatchObject({ ball: '7,5', carrier: null });
});
