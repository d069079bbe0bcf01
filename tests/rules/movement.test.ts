import { describe, expect, test } from 'vitest';
import { activate, endTurn, hit, move, push, run, throwTo } from '../support/actions.js';
import { given } from '../support/given.js';
import { needed, offered, rollOrder, waitingFor } from '../support/readings.js';
import { HOLDS } from '../support/rolls.js';

test('MOVE-1: a step costs 1, straight or diagonal, and a move may come in parts', () => {
  const after = given({ home: ['1 8,5 ma3'], away: [] }).when(run('9,6', '10,7'), move('10,8'));

  expect(after.where('home-1')).toBe('standing 10,8');
  expect(after.state.activation.movementUsed).toBe(3);
});

test.each([
  ['a team-mate', ['8,4']],
  ['a prone opponent', ['9,5']],
  ['a stunned opponent, on the way', ['8,6', '9,6', '10,6']],
  ['a square that is not adjacent', ['6,5']],
  ['the square that he is in', ['8,5']],
])('MOVE-1: there is no step onto %s', (_, path) => {
  const scene = given({ home: ['1 8,5', '2 8,4'], away: ['1 9,5 prone', '2 9,6 stunned'] });

  expect(scene.refuses(run(...path)).rule).toBe('MOVE-1');
});

test('MOVE-1: a path may cross the square that it began in', () => {
  const after = given({ home: ['1 8,5'], away: [] }).when(run('9,5', '8,5', '7,5'));

  expect(after.where('home-1')).toBe('standing 7,5');
});

test.each([
  ['standing', 1],
  ['prone', 0],
  ['stunned', 0],
])('MOVE-2: leaving a %s opponent takes %i dodges', (status, dodges) => {
  const after = given({ home: ['1 8,5'], away: [`1 9,6 ${status}`] })
    .rolling({ dodge: Array(dodges).fill(6) })
    .when(run('7,5'));

  expect(after.rolls('dodge')).toHaveLength(dodges);
});

test('MOVE-4: entering a tackle zone is free, and each marked square left takes one dodge', () => {
  const after = given({ home: ['1 7,4'], away: ['1 9,5', '2 9,3'] })
    .rolling({ dodge: [5, 5, 3] })
    .when(run('8,4', '9,4', '10,4', '11,4', '12,4'));

  expect(needed(after, 'dodge')).toEqual([5, 5, 3]);
  expect(after.where('home-1')).toBe('standing 12,4');
});

test('MOVE-5: a failed dodge fells him in the square he was entering, and the path ends there', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5'] })
    .rolling({ dodge: [2], armour: HOLDS })
    .when(run('7,5', '6,5'));

  expect(after.where('home-1')).toBe('prone 7,5');
  expect(after.active).toBe('away');
});

test.each(['move', 'blitz', 'pass', 'hand-off', 'foul'])(
  'MOVE-6: he stands as a %s begins, for 3 and no dodge',
  (as) => {
    const after = given({ home: ['1 8,5 prone'], away: ['1 9,5'] }).when(activate('home-1', as));

    expect(after.where('home-1')).toBe('standing 8,5');
    expect(after.state.activation.movementUsed).toBe(3);
  },
);

test('MOVE-6: with MA 3 he stands with no roll, and his first step is a rush', () => {
  const after = given({ home: ['1 8,5 prone ma3'], away: [] })
    .rolling({ rush: [2] })
    .when(run('9,5'));

  expect(rollOrder(after)).toEqual(['rush']);
});

test('MOVE-7: with MA 2 he stands on a 4, and has both rushes left', () => {
  const after = given({ home: ['1 8,5 prone ma2'], away: [] })
    .rolling({ 'stand-up': [4], rush: [2, 2] })
    .when(run('9,5', '10,5'));

  expect(after.where('home-1')).toBe('standing 10,5');
});

test('MOVE-7, TO-11: on a 3 he stays down and his action is over, but the turn is not', () => {
  const after = given({ home: ['1 8,5 prone ma2'], away: [] })
    .rolling({ 'stand-up': [3] })
    .exactly(activate('home-1', 'move'));

  expect(after.player('home-1')).toMatchObject({ status: 'prone', acted: true });
  expect(waitingFor(after)).toBe('home turn');
});

test('MOVE-8: he may rush two squares beyond his MA, each on a 2, and not a third', () => {
  const scene = given({ home: ['1 8,5 ma1'], away: [] }).rolling({ rush: [2, 2] });

  expect(scene.when(run('9,5', '10,5', '11,5')).where('home-1')).toBe('standing 11,5');
  expect(scene.refuses(run('9,5', '10,5', '11,5', '12,5')).rule).toBe('MOVE-8');
  expect(scene.refuses(run('9,5', '10,5'), move('11,5', '12,5')).rule).toBe('MOVE-8');
});

test('MOVE-8: a 1 fells him in the square entered, whatever his agility', () => {
  const after = given({ home: ['1 8,5 ma1 ag6'], away: [] })
    .rolling({ rush: [1], armour: HOLDS })
    .when(run('9,5', '10,5', '11,5'));

  expect(after.where('home-1')).toBe('prone 10,5');
  expect(after.active).toBe('away');
});

describe('a step that is a rush, a dodge and a pick-up', () => {
  const scene = given({ home: ['1 8,5 ma0'], away: ['1 7,5'], ball: '9,5' });

  test('MOVE-9: the rolls come in that order', () => {
    const after = scene.rolling({ rush: [2], dodge: [3], 'pick-up': [3] }).when(run('9,5'));

    expect(rollOrder(after)).toEqual(['rush', 'dodge', 'pick-up']);
  });

  test('MOVE-9, MOVE-12: a fall cancels the later rolls, and the ball bounces from under him', () => {
    const fallen = scene.rolling({ armour: HOLDS, bounce: [5] });
    const slipped = fallen.rolling({ rush: [2], dodge: [1] }).when(run('9,5'));

    expect(rollOrder(fallen.rolling({ rush: [1] }).when(run('9,5')))).toEqual(['rush', 'armour', 'bounce']);
    expect(rollOrder(slipped)).toEqual(['rush', 'dodge', 'armour', 'bounce']);
    expect(slipped.ball).toBe('10,5');
  });
});

test('MOVE-10: he must try for a ball on his path, at no cost, and carries it on', () => {
  const after = given({ home: ['1 8,5 ma2'], away: [], ball: '9,5' })
    .rolling({ 'pick-up': [3] })
    .exactly(run('9,5', '10,5'));

  expect(after).toMatchObject({ carrier: 'home-1', ball: '10,5' });
});

test('MOVE-11: a failed pick-up stops him on his feet, and the ball bounces from his square', () => {
  const after = given({ home: ['1 8,5'], away: [], ball: '9,5' })
    .rolling({ 'pick-up': [2], bounce: [7] })
    .when(run('9,5', '10,5'));

  expect(after.where('home-1')).toBe('standing 9,5');
  expect(after).toMatchObject({ ball: '9,6', active: 'away' });
});

test('MOVE-12: a player pushed onto the ball does not pick it up, and its bounce is no turnover', () => {
  const after = given({ home: ['1 8,5'], away: ['1 9,5'], ball: '10,5' })
    .rolling({ block: [3], bounce: [5] })
    .when(hit, push('10,5'));

  expect(after).toMatchObject({ ball: '11,5', carrier: null, active: 'home' });
});

test('MOVE-13: a carrier has no way to put the ball down', () => {
  const scene = given({ home: ['1 8,5'], away: [], ball: '8,5' });

  expect(offered(scene.when(activate('home-1', 'move'))).map(({ type }) => type)).toEqual(['move', 'end-activation']);
  expect(scene.refuses(throwTo('8,5')).rule).toBe('PASS-2');
  expect(scene.when(run('9,5'), endTurn)).toMatchObject({ carrier: 'home-1', ball: '9,5' });
});
